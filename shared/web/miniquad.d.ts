// What our scripts use of miniquad's gl.js and quad-snd's audio.js.

type Imports = { env: Record<string, (...values: number[]) => unknown> };
type MiniquadPlugin = { name: string; version: number; register_plugin(imports: Imports): void };
type WasmExports = {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  focus(hasFocus: boolean): void;
  key_down(key: number, modifiers: number, repeat?: boolean): void;
  key_up(key: number, modifiers: number): void;
  key_press(character: number): void;
  resize(width: number, height: number): void;
  arcade_render_music(frames: number, rate: number): number;
};

declare const canvas: HTMLCanvasElement;
declare let gl: WebGLRenderingContext | undefined;
declare const importObject: Imports;
declare const plugins: MiniquadPlugin[];
declare const audio_context: AudioContext | undefined;
declare const playbacks: {
  playback_key: number;
  source: AudioBufferSourceNode;
  gain_node: GainNode;
}[];
declare const playback_key_next: number;
declare let wasm_exports: WasmExports;
declare let wasm_memory: WebAssembly.Memory;

declare function miniquad_add_plugin(plugin: MiniquadPlugin): void;
declare function register_plugins(plugins: MiniquadPlugin[]): void;
declare function init_plugins(plugins: MiniquadPlugin[]): void;
declare function resize(canvas: HTMLCanvasElement, onResize: WasmExports["resize"]): void;
declare function into_sapp_keycode(code: string): number | undefined;
