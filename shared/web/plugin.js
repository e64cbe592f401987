"use strict";
/* global BackButton, Claims, Cover, HttpRequests, Graphics, Keys, Pads, Page, Saves, Site, Speaker */

// The other half of shared/src/platform/web.rs, and the game's start.
(async () => {
  const [NOTHING, FULL, BLOCKED] = [-1, -2, -3];
  /** So many losses of the graphics, each this few milliseconds after a start, are not chance. */
  const [MAX_LOSSES, SOON] = [3, 20_000];
  /** @type {{ run?: [string, Uint8Array], losses?: number }} Left by `recover` before a reload. */
  const rescued = history.state ?? {};
  history.replaceState({ catchesBack: history.state?.catchesBack }, "");
  let running = false;
  let crashed = false;
  /** @type {string | undefined} A file that the game has asked for, and that has stopped it. */
  let wantedFile;
  let restTimer = 0;
  /** @type {Speaker | undefined} */
  let speaker;
  /** @type {Uint8Array} */
  let answer = new Uint8Array();

  const wake = () => {
    if (running && !crashed) {
      importObject.env.sapp_schedule_update();
    }
  };
  const page = new Page(wake, () => running && !crashed && wasm_exports.frame());
  const backButton = new BackButton();
  const pads = new Pads(() => {
    page.allowSound();
    wake();
  });
  const keys = new Keys();
  const saves = new Saves(wake);
  const claims = new Claims();
  const requests = new HttpRequests(wake);

  /** miniquad cannot rebuild a lost WebGL context, so the page starts again and resumes the run. */
  function recover() {
    try {
      // The game saves when it loses the focus.
      wasm_exports.focus(false);
      wasm_exports.frame();
    } catch {
      // Its last save is at most three seconds old.
    }
    crashed = true;
    speaker?.stop();
    const losses = 1 + (performance.now() < SOON ? (rescued.losses ?? 0) : 0);
    history.replaceState({ ...history.state, run: saves.run, losses }, "");
    if (losses >= MAX_LOSSES) {
      Cover.explain("graphicsLost");
    } else if (document.hidden) {
      document.addEventListener("visibilitychange", () => location.reload());
    } else {
      location.reload();
    }
  }

  const renderer = Graphics.renderer();
  let lacksWebGl = false;

  /** @type {Record<string, (key: string, data: Uint8Array<ArrayBuffer>) => Uint8Array | string | void>} */
  const functions = {
    arguments: () => [...page.arguments(), ...(rescued.run ? ["--continue"] : [])].join("\0"),
    language: () => navigator.language,
    siteLanguage: () => Site.chosenLanguage(),
    setSiteLanguage: (language) => Site.chooseLanguage(language),
    siteAddress: () => Site.address(),
    goToFrontPage: () => Site.goToFrontPage(),
    leave: () => backButton.leave(),
    setTitle: (title, language) => {
      document.title = title;
      document.documentElement.lang = decoder.decode(language);
    },
    renderer: () => renderer,
    openGraphics: (multisampled) => {
      lacksWebGl = !Graphics.open(Boolean(multisampled));
      return lacksWebGl ? undefined : "";
    },
    keyLabels: () => keys.labels(),
    print: (line) => {
      console.log(line);
      if (!gl) {
        Cover.tell(line, false);
      }
    },
    warn: (line) => console.info(line),
    alert: (line) => {
      console.error(line);
      crashed = true;
      if (lacksWebGl) {
        Cover.explain("noWebGl");
      } else {
        Cover.tell(line, Boolean(gl));
      }
      speaker?.stop();
    },
    read: (key) => saves.read(key),
    write: (key, data) => saves.write(key, data),
    remove: (key) => saves.write(key),
    listReplays: (folder) => saves.listReplays(folder).join("\n"),
    claim: (key) => claims.claim(key),
    holdsClaim: (key) => (claims.holds(key) ? "" : undefined),
    releaseClaim: (key) => claims.release(key),
    isClaimed: (key) => (claims.isClaimed(key) ? "" : undefined),
    lateFailure: () => saves.throwLateFailure(),
    storageNeedsAWarning: () => (Saves.needWarning() ? "" : undefined),
    fetched: (name) => {
      if (!page.fetchedFiles.has(name)) {
        wantedFile = name;
        throw new Error(`${name} has not been fetched`);
      }
      return page.fetchedFiles.get(name);
    },
    utcOffset: () => String(-60 * new Date().getTimezoneOffset()),
    takeTouchTime: () => {
      const time = page.touchTimes.shift();
      return time === undefined ? undefined : new Uint8Array(Float64Array.of(time / 1000).buffer);
    },
    buzz: () => page.buzz(),
    download: (name, data) => page.download(name, data),
    copyText: (text) => (Page.copyText(text) ? "" : undefined),
    chooseFile: (several) => page.chooseFile(Boolean(several)),
    givenFiles: () => [...page.givenFiles.keys()].join("\0"),
    readGivenFile: (name) => page.givenFiles.get(name),
    takeChosenFile: () => {
      const file = page.chosenFile;
      page.chosenFile = undefined;
      return file;
    },
    homeServer: () => Cover.homeServer,
    startRequest: (head, body) => void requests.start(head, body),
    responseOfRequest: (id) => requests.reply(id),
    forgetRequest: (id) => requests.forget(id),
    takePadStates: () => pads.takeStates(),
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
    page.reducedMotion.matches,
    keys.keypadNavigates,
    Site.hasFrontPage,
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
        keys.listen(wake);
        backButton.listen(() => !crashed);
        canvas.addEventListener("webglcontextlost", recover);
        Cover.lift();
      }
      clearTimeout(restTimer);
      if (seconds > 0) {
        restTimer = setTimeout(wake, seconds * 1000);
      } else {
        wake();
      }
    },
    arcade_open_speaker: () => (speaker = audio_context && new Speaker(audio_context)),
    arcade_speaker_is_running: () => audio_context?.state === "running",
    arcade_place_effect: (pan, pitch, lowPass) => speaker?.placeEffect(pan, pitch, lowPass),
    arcade_change_music: (hasMusic) => speaker?.changeMusic(Boolean(hasMusic)),
    arcade_set_music_volume: (volume) => speaker?.setMusicVolume(volume),
    // macroquad asks every frame, which would take the mouse back from a player who has freed it.
    sapp_set_cursor_grab: () => undefined,
    // `openGraphics` has done it.
    init_webgl: () => undefined,
    // gl.js lacks these.
    glRenderbufferStorage: (target, format, width, height) =>
      gl?.renderbufferStorage(target, format, width, height),
    glDepthMask: (write) => gl?.depthMask(Boolean(write)),
  };

  miniquad_add_plugin({
    name: "arcade",
    version: 1,
    register_plugin: ({ env }) => Object.assign(env, imports),
  });
  // gl.js's own loader needs the server to know wasm's media type, and tells nobody when it fails.
  try {
    const [program] = await Promise.all([
      Cover.load(),
      saves.open(rescued.run),
      claims.open(),
      keys.askForTheLayout(),
    ]);
    register_plugins(plugins);
    const module = await WebAssembly.compile(program);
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
      Cover.explain("notLoaded", error);
    }
  }
})();
