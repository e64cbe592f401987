"use strict";
/* exported Claims */

/**
 * Which tab has which run open.
 *
 * The game needs the answer at once, so a claim is the tab's id in localStorage. A tab that is
 * killed leaves that behind, so each also holds a Web Lock, by which the others know that it lives.
 */
class Claims {
  #id = `pocket-arcade/tab-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
  /** @type {Set<string>} The claims that this tab has stored. */
  #own = new Set();
  /** @type {Map<string, boolean>} Whether each other tab that is known of is still open. */
  #tabs = new Map();

  /** Never fails: without Web Locks, a tab counts as open until it has said that it is closed. */
  async open() {
    // The lock can outlast a page that is being reloaded, or kept for the Back button.
    addEventListener("pagehide", () => this.#sign("open", "gone"));
    addEventListener("pageshow", () => this.#sign("gone", "open"));
    try {
      navigator.locks.request(this.#id, () => new Promise(() => undefined)).catch(() => undefined);
      const keys = Object.keys(localStorage).filter((key) => /^pocket-arcade\/.*\.lock$/.test(key));
      const owners = keys.map((key) => localStorage.getItem(key)?.split(" ")[0] ?? "");
      const { held = [] } = await navigator.locks.query();
      for (const owner of owners.filter((id) => !held.some((lock) => lock.name === id))) {
        this.#tabs.set(owner, false);
      }
    } catch {
      // Storage is blocked, or the page is not in a secure context.
    }
  }

  /**
   * Takes it from any other tab.
   * @param {string} key
   */
  claim(key) {
    this.#own.delete(key);
    localStorage.setItem(key, `${this.#id} open`);
    this.#own.add(key);
  }

  /**
   * One that could not be stored cannot be taken either.
   * @param {string} key
   */
  holds(key) {
    return !this.#own.has(key) || Boolean(localStorage.getItem(key)?.startsWith(this.#id));
  }

  /** @param {string} key */
  release(key) {
    if (this.holds(key) && this.#own.has(key)) {
      localStorage.removeItem(key);
    }
    this.#own.delete(key);
  }

  /** @param {string} key */
  isClaimed(key) {
    const [owner, state] = localStorage.getItem(key)?.split(" ") ?? [];
    if (state !== "open") {
      return false;
    }
    if (!this.#tabs.has(owner)) {
      this.#tabs.set(owner, true);
      // It is granted when its holder has gone.
      navigator.locks?.request(owner, () => this.#tabs.set(owner, false)).catch(() => undefined);
    }
    return Boolean(this.#tabs.get(owner));
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  #sign(from, to) {
    for (const key of this.#own) {
      if (localStorage.getItem(key) === `${this.#id} ${from}`) {
        localStorage.setItem(key, `${this.#id} ${to}`);
      }
    }
  }
}
