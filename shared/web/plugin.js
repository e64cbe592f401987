"use strict";
/* global Page, Saves */

// The other half of shared/src/platform/web.rs, and the game's start.
(async () => {
  const [NOTHING, FULL, BLOCKED] = [-1, -2, -3];
  let running = false;
  let crashed = false;
  /** @type {string | undefined} A file that the game has asked for, and that has stopped it. */
  let wantedFile;
  let restTimer = 0;
  /** @type {Uint8Array} */
  let answer = new Uint8Array();

  const wake = () => {
    if (running && !crashed) {
      importObject.env.sapp_schedule_update();
    }
  };
  const page = new Page(wake, () => running && !crashed && wasm_exports.frame());
  const saves = new Saves();

  /** Without WebGL, gl.js would only throw. */
  const renderer = (() => {
    const probe = document.createElement("canvas").getContext("webgl");
    const names = probe?.getExtension("WEBGL_debug_renderer_info");
    return probe ? String(names && probe.getParameter(names.UNMASKED_RENDERER_WEBGL)) : undefined;
  })();

  /** @type {Record<string, (key: string, data: Uint8Array<ArrayBuffer>) => Uint8Array | string | void>} */
  const functions = {
    arguments: () => page.arguments().join("\0"),
    language: () => navigator.language,
    renderer: () => renderer,
    print: (line) => {
      console.log(line);
      if (!gl) {
        page.tell(line, false);
      }
    },
    warn: (line) => console.info(line),
    alert: (line) => {
      console.error(line);
      crashed = true;
      page.tell(line, Boolean(gl));
      audio_context?.suspend();
    },
    read: (key) => saves.read(key),
    write: (key, data) => saves.write(key, data),
    remove: (key) => saves.write(key),
    lateFailure: () => saves.throwLateFailure(),
    fetched: (name) => {
      if (!page.fetchedFiles.has(name)) {
        wantedFile = name;
        throw new Error(`${name} has not been fetched`);
      }
      return page.fetchedFiles.get(name);
    },
    buzz: () => page.buzz(),
    download: (name, data) => page.download(name, data),
    chooseFile: () => page.chooseFile(),
    takeChosenFile: () => {
      const file = page.chosenFile;
      page.chosenFile = undefined;
      return file;
    },
    enterFullscreen: () => page.setFullscreen(true),
    exitFullscreen: () => page.setFullscreen(false),
    lockMouse: () => page.wantMouse(true),
    freeMouse: () => page.wantMouse(false),
  };

  /** In the order of `Fact`. */
  const facts = () => [
    devicePixelRatio,
    page.pointerInside,
    Boolean(document.fullscreenElement),
    page.soundAllowed,
    page.darkScheme.matches,
    document.pointerLockElement === canvas,
    ...page.insets,
  ];

  /** @type {(pointer: number, length: number) => Uint8Array<ArrayBuffer>} */
  const copyOf = (pointer, length) => new Uint8Array(wasm_memory.buffer, pointer, length).slice();
  const decoder = new TextDecoder();

  /** @type {Record<string, (...values: number[]) => unknown>} */
  const imports = {
    arcade_call(name, nameLength, key, keyLength, data, dataLength) {
      try {
        const run = functions[decoder.decode(copyOf(name, nameLength))];
        const result = run(decoder.decode(copyOf(key, keyLength)), copyOf(data, dataLength));
        if (result === undefined) {
          return NOTHING;
        }
        answer = typeof result === "string" ? new TextEncoder().encode(result) : result;
        return answer.length;
      } catch (error) {
        if (wantedFile !== undefined) {
          throw error;
        }
        return error instanceof Error && error.name === "QuotaExceededError" ? FULL : BLOCKED;
      }
    },
    arcade_take_answer: (pointer) => new Uint8Array(wasm_memory.buffer).set(answer, pointer),
    arcade_clock: () => performance.now() / 1000,
    arcade_fact: (which) => Number(facts()[which]),
    arcade_schedule(seconds) {
      if (!running) {
        running = true;
        page.listen();
        page.uncover();
      }
      clearTimeout(restTimer);
      if (seconds > 0) {
        restTimer = setTimeout(wake, seconds * 1000);
      } else {
        wake();
      }
    },
    // macroquad asks every frame, which would take the mouse back from a player who has freed it.
    sapp_set_cursor_grab: () => undefined,
    // gl.js lacks it.
    glDepthMask: (write) => gl?.depthMask(Boolean(write)),
  };

  await saves.open();
  miniquad_add_plugin({
    name: "arcade",
    version: 1,
    register_plugin: ({ env }) => Object.assign(env, imports),
  });
  // gl.js's own loader needs the server to know wasm's media type, and tells nobody when it fails.
  try {
    const response = await fetch("game.wasm");
    if (!response.ok) {
      throw new Error(`game.wasm: ${response.status}`);
    }
    register_plugins(plugins);
    const module = await WebAssembly.compile(await response.arrayBuffer());
    // Only the game knows which files it needs, and it cannot wait for one: it is stopped when it
    // asks, and started again once the file is here.
    for (;;) {
      const instance = await WebAssembly.instantiate(module, importObject);
      wasm_exports = /** @type {WasmExports} */ (instance.exports);
      wasm_memory = wasm_exports.memory;
      init_plugins(plugins);
      try {
        return wasm_exports.main();
      } catch (error) {
        if (wantedFile === undefined) {
          throw error;
        }
        await page.fetchFile(wantedFile);
        wantedFile = undefined;
      }
    }
  } catch (error) {
    if (!crashed) {
      console.error(error);
      page.tell(`The game could not be loaded. ${error}`, true);
    }
  }
})();
