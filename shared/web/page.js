"use strict";
/* exported Page */

/** The page around the canvas: its size, its pointer, its files and its address. */
class Page {
  /** One byte over the largest replay, by which the game knows an oversized one. */
  static #FILE_LIMIT = 8 * 1024 * 1024 + 1;
  /** Of the files that come together, one that would take them past this is left out. */
  static #TOTAL_LIMIT = 2 ** 25;

  pointerInside = false;
  soundAllowed = false;
  /** Left, top, right and bottom, in CSS pixels. */
  insets = [0, 0, 0, 0];
  /** @type {Uint8Array | undefined} */
  chosenFile;
  /** @type {Map<string, Uint8Array>} That one and all that came with it, by name. */
  givenFiles = new Map();
  /** @type {Map<string, Uint8Array | undefined>} The files that the game has asked for. */
  fetchedFiles = new Map();
  /** @type {number[]} When each finger went down or up that the game has yet to hear of. */
  touchTimes = [];
  darkScheme = matchMedia("(prefers-color-scheme: dark)");
  reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  #query = new URLSearchParams(location.search);
  #wantsMouse = false;
  #wantsFullscreen = false;
  #wake;
  #drawNow;

  /**
   * @param {() => void} wake Asks for a frame, since a resting game draws none by itself.
   * @param {() => void} drawNow Runs one at once, since a hidden page gets none.
   */
  constructor(wake, drawNow) {
    this.#wake = wake;
    this.#drawNow = drawNow;
  }

  /** `?simulate&seed=7` as `simulate --seed=7`, and `?verify=FILE` as `verify FILE`. */
  arguments() {
    const options = [...this.#query].map(([name, value]) =>
      value ? `--${name}=${value}` : `--${name}`,
    );
    const file = this.#query.get("verify");
    if (file !== null) {
      return file ? ["verify", file] : ["verify"];
    }
    return this.#query.has("simulate") ? ["simulate", ...options] : options;
  }

  /**
   * Fetches a file, if it is on this site.
   * @param {string} name
   */
  async fetchFile(name) {
    const response = await fetch(name, { mode: "same-origin" }).catch(() => undefined);
    const bytes = response?.ok ? await Page.#bytes(await response.blob()) : undefined;
    this.fetchedFiles.set(name, bytes);
  }

  /** Call it after gl.js has set its own handlers, since it replaces some. */
  listen() {
    this.#measure();
    new ResizeObserver(() => this.#measure()).observe(canvas);
    addEventListener("resize", () => this.#measure());
    visualViewport?.addEventListener("resize", () => this.#measure());
    this.#followPointer();
    for (const type of ["contextmenu", "dragstart", "selectstart", "gesturestart"]) {
      canvas.addEventListener(type, (event) => event.preventDefault());
    }
    // A busy page gets touches that cannot be cancelled, and gl.js's attempt would log a warning.
    for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
      addEventListener(
        type,
        (event) => event.cancelable || (event.preventDefault = () => undefined),
        { capture: true, passive: true },
      );
    }

    // gl.js passes on each touch, but not its time.
    for (const type of /** @type {const} */ (["touchstart", "touchend"])) {
      canvas.addEventListener(type, ({ changedTouches, timeStamp }) =>
        this.touchTimes.push(...Array.from(changedTouches, () => timeStamp)),
      );
    }
    // gl.js cancels touches, and with them the focus that a frame needs for keys and for blur.
    canvas.addEventListener("touchstart", () => canvas.focus());
    for (const type of ["touchend", "mousedown", "keydown"]) {
      addEventListener(type, () => this.allowSound());
    }
    for (const type of ["keyup", "focus", "blur", "visibilitychange", "fullscreenchange"]) {
      addEventListener(type, this.#wake);
    }
    // The browser keeps the Esc or the Back that ends fullscreen. Losing the focus pauses as well.
    addEventListener("fullscreenchange", () => {
      if (this.#wantsFullscreen && !document.fullscreenElement) {
        wasm_exports.focus(false);
        this.#drawNow();
        wasm_exports.focus(document.hasFocus());
      }
    });
    for (const preference of [this.darkScheme, this.reducedMotion]) {
      preference.addEventListener("change", this.#wake);
    }
    // So that the game stops its clock and saves at the moment at which it is hidden.
    for (const type of ["blur", "visibilitychange"]) {
      addEventListener(type, () => queueMicrotask(this.#drawNow));
    }
    document.addEventListener("visibilitychange", () =>
      document.hidden ? audio_context?.suspend() : audio_context?.resume(),
    );
    window.ondrop = (event) => {
      event.preventDefault();
      this.#choose(event.dataTransfer?.files);
    };
  }

  #measure() {
    // A phone's toolbar can cover the foot of the page without making it shorter.
    const shown = visualViewport && Math.round(visualViewport.height * visualViewport.scale);
    canvas.style.maxHeight = shown ? `${shown}px` : "";
    const style = getComputedStyle(/** @type {Element} */ (document.getElementById("safe-area")));
    this.insets = [
      style.paddingLeft,
      style.paddingTop,
      style.paddingRight,
      style.paddingBottom,
    ].map(parseFloat);
    resize(canvas, wasm_exports.resize);
    this.#wake();
  }

  #followPointer() {
    /** @param {boolean} inside */
    const set = (inside) => {
      if (inside !== this.pointerInside) {
        this.pointerInside = inside;
        this.#wake();
      }
    };
    // With a button held, moves keep coming from outside the window.
    addEventListener("mousemove", ({ clientX: x, clientY: y }) =>
      set(x >= 0 && y >= 0 && x < innerWidth && y < innerHeight),
    );
    document.documentElement.addEventListener("mouseleave", () => set(false));
    addEventListener("mouseup", (event) => event.target === canvas || canvas.onmouseup?.(event));
    canvas.addEventListener("mousedown", () => this.#wantsMouse && this.wantMouse(true));
    // A lock can arrive after the game has stopped wanting it.
    document.addEventListener("pointerlockchange", () => this.#wantsMouse || this.wantMouse(false));
  }

  /**
   * A lock is refused with no gesture, and for a second after Esc. The next click then asks again.
   * @param {boolean} wanted
   */
  wantMouse(wanted) {
    this.#wantsMouse = wanted;
    if (!wanted) {
      document.exitPointerLock();
    } else if (!document.pointerLockElement) {
      canvas.requestPointerLock()?.catch(() => undefined);
    }
  }

  allowSound() {
    // Esc, modifier keys and, in some browsers, a pad do not count as a gesture.
    this.soundAllowed ||=
      "AudioContext" in window && (navigator.userActivation?.hasBeenActive ?? true);
    audio_context?.resume();
  }

  buzz() {
    // Before the first tap, a browser would log an error.
    if (this.soundAllowed) {
      navigator.vibrate?.(25);
    }
  }

  /** @param {boolean} several */
  chooseFile(several) {
    // Safari may collect an input that is not in the page before it answers.
    const input = /** @type {HTMLInputElement} */ (document.getElementById("file"));
    // So that the same file, chosen again, is a change.
    input.value = "";
    input.multiple = several;
    input.onchange = () => this.#choose(input.files);
    input.click();
  }

  /** @param {FileList | null} [files] */
  async #choose(files) {
    /** @type {Map<string, Uint8Array>} */
    const given = new Map();
    let room = Page.#TOTAL_LIMIT;
    for (const file of Array.from(files ?? [])) {
      if (!given.size || (file.size < room && !file.type.startsWith("image/"))) {
        // What cannot be read, such as a folder, reaches the game as an empty file, and is refused there.
        const bytes = await Page.#bytes(file).catch(() => new Uint8Array());
        given.set(file.name, bytes);
        room -= bytes.length;
      }
    }
    this.givenFiles = given;
    [this.chosenFile] = given.values();
    this.#wake();
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /**
   * Not by `navigator.clipboard`, which a frame or a page on plain HTTP may not use.
   * @param {string} text
   */
  static copyText(text) {
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", fill);
    const isCopied = document.execCommand("copy");
    removeEventListener("copy", fill);
    return isCopied;
  }

  /** @param {boolean} fullscreen */
  setFullscreen(fullscreen) {
    this.#wantsFullscreen = fullscreen;
    // An iPhone has no fullscreen, and a frame may not be allowed it; the game plays on either way.
    if (document.fullscreenEnabled && fullscreen !== Boolean(document.fullscreenElement)) {
      const change = fullscreen
        ? document.documentElement.requestFullscreen({ navigationUI: "hide" })
        : document.exitFullscreen();
      change.catch(() => undefined);
    }
  }

  /** @param {Blob} blob */
  static async #bytes(blob) {
    return new Uint8Array(await blob.slice(0, Page.#FILE_LIMIT).arrayBuffer());
  }
}
