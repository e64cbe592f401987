"use strict";
/* exported Saves */

/**
 * The game's files, which it reads and writes synchronously.
 *
 * JSON lives in localStorage. Replays are too large for the 5 MB that a whole origin shares there,
 * so they live in IndexedDB, behind a copy in memory that is filled before the game starts.
 */
class Saves {
  /** @type {Map<string, Uint8Array>} */
  #replays = new Map();
  /** @type {IDBDatabase | undefined} */
  #database;
  /** Keeps the copy in memory of the game's other tabs up to date. */
  #tabs = new BroadcastChannel("pocket-arcade");
  /** @type {unknown} */
  #lateFailure;
  /** @type {[string, Uint8Array] | undefined} The run in progress, even if it could not be stored. */
  run;

  /**
   * Never fails: with storage blocked, it is the first write that says so.
   * @param {[string, Uint8Array]} [run] One that this page held before it was loaded again.
   */
  async open(run) {
    this.#tabs.onmessage = (event) => this.#remember(event.data.key, event.data.bytes);
    try {
      const opening = indexedDB.open("pocket-arcade", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("replays");
      const database = await Saves.#result(opening);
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
    if (key.endsWith("/run.replay")) {
      this.run = bytes && [key, bytes];
    }
    if (!this.#database) {
      throw new DOMException("IndexedDB did not open", "SecurityError");
    }
    const transaction = this.#database.transaction("replays", "readwrite");
    transaction.onabort = () => (this.#lateFailure = transaction.error);
    const store = transaction.objectStore("replays");
    if (bytes) {
      store.put(bytes, key);
    } else {
      store.delete(key);
    }
    transaction.commit();
    this.#remember(key, bytes);
    this.#tabs.postMessage({ key, bytes });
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
