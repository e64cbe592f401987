"use strict";
/* exported Saves */

/**
 * The game's files, which it reads and writes synchronously.
 *
 * JSON lives in localStorage. Replays are too large for the 5 MB that a whole origin shares there,
 * so they live in IndexedDB, behind a copy in memory that is filled before the game starts.
 */
class Saves {
  static #RETRY_MILLISECONDS = 2000;

  /** @type {Map<string, Uint8Array>} */
  #replays = new Map();
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {BroadcastChannel | undefined} Keeps the copy in the game's other tabs up to date. */
  #tabs;
  /** @type {Set<string>} The replays that have changed in memory, and not yet in the database. */
  #unwritten = new Set();
  #isReopening = false;
  #nextTry = 0;
  #wake;
  /** @type {unknown} */
  #lateFailure;
  /** @type {[string, Uint8Array] | undefined} The run in progress, even if it could not be stored. */
  run;

  /** @param {() => void} wake Asks for the frame in which a late failure is told. */
  constructor(wake) {
    this.#wake = wake;
  }

  /** Safari forgets what a frame of another site has stored when it closes. True only once. */
  static needWarning() {
    const key = "pocket-arcade/told-of-temporary-storage";
    const isFramed = [...(location.ancestorOrigins ?? [])].some((it) => it !== location.origin);
    if (!isFramed || !navigator.vendor.startsWith("Apple") || localStorage.getItem(key)) {
      return false;
    }
    localStorage.setItem(key, "told");
    return true;
  }

  /**
   * Never fails: with storage blocked, it is the first write that says so.
   * @param {[string, Uint8Array]} [run] One that this page held before it was loaded again.
   */
  async open(run) {
    try {
      // Firefox refuses this too, with cookies blocked.
      this.#tabs = new BroadcastChannel("pocket-arcade");
      this.#tabs.onmessage = (event) => this.#remember(event.data.key, event.data.bytes);
    } catch {
      // Each tab then learns of the others' replays when it is next loaded.
    }
    try {
      const database = await Saves.#connect();
      const store = database.transaction("replays").objectStore("replays");
      const [keys, values] = await Promise.all([
        Saves.#result(store.getAllKeys()),
        Saves.#result(store.getAll()),
      ]);
      keys.forEach((key, index) => this.#remember(String(key), new Uint8Array(values[index])));
      this.#database = database;
    } catch (error) {
      this.#lateFailure = error;
    }
    if (run) {
      this.#remember(...run);
    }
  }

  /**
   * @param {string} key
   * @returns {Uint8Array | string | undefined}
   */
  read(key) {
    return Saves.#isReplay(key) ? this.#replays.get(key) : (localStorage.getItem(key) ?? undefined);
  }

  /** @param {string} folder With a slash at its end. */
  listReplays(folder) {
    const keys = [...this.#replays.keys()].filter((key) => key.startsWith(folder));
    return keys.map((key) => key.slice(folder.length)).filter((name) => !name.includes("/"));
  }

  /**
   * @param {string} key
   * @param {Uint8Array} [bytes] Without any, the file is removed.
   */
  write(key, bytes) {
    if (!Saves.#isReplay(key)) {
      return bytes
        ? localStorage.setItem(key, new TextDecoder().decode(bytes))
        : localStorage.removeItem(key);
    }
    if (bytes ? /\/run-[^/]*\.replay$/.test(key) : key === this.run?.[0]) {
      this.run = bytes && [key, bytes];
    }
    if (!this.#database) {
      throw new DOMException("IndexedDB did not open", "SecurityError");
    }
    this.#remember(key, bytes);
    this.#tabs?.postMessage({ key, bytes });
    this.#unwritten.add(key);
    this.#flush((error) => this.#reopen(error));
  }

  /**
   * Safari can close the connection of a page in the background.
   * @param {unknown} error What the last write failed with.
   */
  async #reopen(error) {
    if (this.#isReopening) {
      return;
    }
    this.#isReopening = true;
    try {
      const database = await Saves.#connect();
      this.#database?.close();
      this.#database = database;
      this.#flush((error) => this.#fail(error));
    } catch {
      this.#fail(error);
    }
    this.#isReopening = false;
  }

  /**
   * What fails stays unwritten, and goes with the next write or the next try.
   * @param {(error: unknown) => void} failed
   */
  #flush(failed) {
    const keys = [...this.#unwritten];
    this.#unwritten.clear();
    /** @param {unknown} error */
    const giveBack = (error) => {
      keys.forEach((key) => this.#unwritten.add(key));
      failed(error);
    };
    try {
      const transaction = /** @type {IDBDatabase} */ (this.#database).transaction(
        "replays",
        "readwrite",
      );
      transaction.onabort = () => giveBack(transaction.error);
      const store = transaction.objectStore("replays");
      for (const key of keys) {
        const bytes = this.#replays.get(key);
        if (bytes) {
          store.put(bytes, key);
        } else {
          store.delete(key);
        }
      }
      transaction.commit?.();
    } catch (error) {
      giveBack(error);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#lateFailure = error;
    this.#wake();
    clearTimeout(this.#nextTry);
    this.#nextTry = setTimeout(() => this.#reopen(error), Saves.#RETRY_MILLISECONDS);
  }

  static async #connect() {
    const opening = indexedDB.open("pocket-arcade", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("replays");
    return Saves.#result(opening);
  }

  /** Throws, once, the error of a write that failed after it had returned. */
  throwLateFailure() {
    const failure = this.#lateFailure;
    this.#lateFailure = undefined;
    if (failure) {
      throw failure;
    }
  }

  /**
   * @param {string} key
   * @param {Uint8Array} [bytes]
   */
  #remember(key, bytes) {
    if (bytes) {
      this.#replays.set(key, bytes);
    } else {
      this.#replays.delete(key);
    }
  }

  /** @param {string} key */
  static #isReplay(key) {
    return key.slice(key.lastIndexOf("/")).includes(".replay");
  }

  /**
   * Some browsers leave a request unanswered when storage is blocked, hence the time limit.
   * @template T
   * @param {IDBRequest<T>} request
   * @returns {Promise<T>}
   */
  static #result(request) {
    return new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
      setTimeout(() => reject(new Error("IndexedDB does not answer")), 10_000);
    });
  }
}
