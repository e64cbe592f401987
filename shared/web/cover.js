"use strict";
/* exported Cover */
/* global Site */

/** What lies over the canvas while the game loads, or when it cannot go on. */
class Cover {
  static #WORDS =
    Site.language() === "zh"
      ? {
          noWebGl: "这个游戏需要 WebGL，但浏览器不支持或已将其关闭。",
          graphicsLost: "浏览器多次中断了图形显示。你的进度已保留。",
          notLoaded: "无法加载游戏。",
          reload: "重新加载",
        }
      : {
          noWebGl: "This game needs WebGL, which this browser lacks or has switched off.",
          graphicsLost: "The browser keeps taking the graphics away. Your run is kept.",
          notLoaded: "The game could not be loaded.",
          reload: "Reload",
        };

  /** The leaderboard that has served the program, if one has. */
  static homeServer = "";

  /** Fetches the game's program, and shows how much of it has come. */
  static async load() {
    const address = /** @type {HTMLMetaElement} */ (Cover.#element("program")).content;
    const response = await fetch(address);
    if (!response.ok || !response.body) {
      throw new Error(`${address}: ${response.status}`);
    }
    const root = response.headers.get("Arcade-Server");
    Cover.homeServer = root ? new URL(root, response.url).href : "";
    // The page gives the bar its length, since Content-Length may be of a compressed copy.
    const progress = /** @type {HTMLProgressElement} */ (Cover.#element("progress"));
    const [reader, parts] = [response.body.getReader(), /** @type {BlobPart[]} */ ([])];
    for (let part; (part = (await reader.read()).value);) {
      parts.push(part);
      progress.value += part.length;
    }
    return Cover.#unpack(await new Blob(parts).arrayBuffer());
  }

  /** @param {ArrayBuffer} file shared/unpack, with the packed program in it. */
  static async #unpack(file) {
    const [PAGE, PAGES] = [2 ** 16, 256];
    const { module, instance } = await WebAssembly.instantiate(file);
    const { memory, unpack } =
      /** @type {{ memory: WebAssembly.Memory, unpack: (...values: number[]) => number }} */ (
        instance.exports
      );
    const packed = new Uint8Array(WebAssembly.Module.customSections(module, "program")[0]);
    const start = memory.grow(PAGES) * PAGE;
    new Uint8Array(memory.buffer).set(packed, start);
    const length = unpack(start, packed.length, PAGES * PAGE);
    if (!length) {
      throw new Error("game.wasm is damaged");
    }
    return new Uint8Array(memory.buffer, start + packed.length, length).slice();
  }

  static lift() {
    Cover.#element("cover").hidden = true;
  }

  /**
   * @param {"noWebGl" | "graphicsLost" | "notLoaded"} trouble
   * @param {unknown} [detail]
   */
  static explain(trouble, detail = "") {
    Cover.tell(`${Cover.#WORDS[trouble]} ${detail}`.trim(), trouble !== "noWebGl");
  }

  /**
   * @param {string} text
   * @param {boolean} offerReload
   */
  static tell(text, offerReload) {
    Cover.#element("cover").hidden = false;
    Cover.#element("progress").hidden = true;
    Cover.#element("message").textContent = text;
    const reload = Cover.#element("reload");
    reload.textContent = Cover.#WORDS.reload;
    reload.hidden = !offerReload;
    reload.onclick = () => location.reload();
  }

  /** @param {string} id */
  static #element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }
}
