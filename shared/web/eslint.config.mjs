import js from "@eslint/js";
import globals from "globals";

// From gl.js and audio.js; miniquad.d.ts has their types.
const readOnly = [
  "canvas",

  "importObject",
  "plugins",
  "audio_context",
  "playbacks",
  "playback_key_next",
  "miniquad_add_plugin",
  "register_plugins",
  "init_plugins",
  "resize",
  "into_sapp_keycode",
];
const miniquad = {
  ...Object.fromEntries(readOnly.map((name) => [name, "readonly"])),
  gl: "writable",
  wasm_exports: "writable",
  wasm_memory: "writable",
};

export default [
  js.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, ...miniquad } },
  },
];
