"use strict";
/* exported HttpRequests */

/** The game's requests to its leaderboard. shared/src/platform/http.rs says what they keep to. */
class HttpRequests {
  static #MILLISECONDS = 60_000;
  static #MAX_BYTES = 8 * 1024 * 1024;

  /** @type {Map<string, Uint8Array | undefined>} Those that are wanted, and any reply. */
  #replies = new Map();
  #ended;

  /** @param {() => void} ended */
  constructor(ended) {
    this.#ended = ended;
  }

  /**
   * @param {string} head Its id, method, address and token, each on a line.
   * @param {Uint8Array<ArrayBuffer>} body
   */
  async start(head, body) {
    const [id, method, address, token] = head.split("\n");
    this.#replies.set(id, undefined);
    const reply = await HttpRequests.#fetch(address, {
      method,
      body: method === "POST" ? body : null,
      headers: token ? { Authorization: `Bearer ${token}` } : {},
    }).catch(() => new Uint8Array());
    if (this.#replies.has(id)) {
      this.#replies.set(id, reply);
      this.#ended();
    }
  }

  /** @param {string} id */
  reply(id) {
    return this.#replies.get(id);
  }

  /** @param {string} id */
  forget(id) {
    this.#replies.delete(id);
  }

  /**
   * @param {string} address
   * @param {RequestInit} request
   */
  static async #fetch(address, request) {
    const stop = new AbortController();
    setTimeout(() => stop.abort(), HttpRequests.#MILLISECONDS);
    const { status, body } = await fetch(address, {
      ...request,
      redirect: "error",
      signal: stop.signal,
    });
    const [reader, parts] = [body?.getReader(), [new Uint8Array([status >> 8, status])]];
    for (let part, length = 0; (part = (await reader?.read())?.value);) {
      parts.push(part);
      if ((length += part.length) > HttpRequests.#MAX_BYTES) {
        stop.abort();
      }
    }
    return new Uint8Array(await new Blob(parts).arrayBuffer());
  }
}
