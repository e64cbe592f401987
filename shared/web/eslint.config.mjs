import js from "@eslint/js";
import globals from "globals";

// From gl.js and audio.js; miniquad.d.ts has their types.
const readOnly = [
  "canvas",
  "gl",
  "importObject",
  "plugins",
  "audio_context",
  "miniquad_add_plugin",
  "register_plugins",
  "init_plugins",
  "resize",
];
const miniquad = {
  ...Object.fromEntries(readOnly.map((name) => [name, "readonly"])),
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
