"use strict";
/* exported Pads */

/** The gamepads, as one. A browser has no event for a button, so they are polled. */
class Pads {
  /** In milliseconds: short enough to catch a tap between two slow frames. */
  static #INTERVAL = 8;
  /** A stick at rest strays less than this, and must not keep a resting game awake. */
  static #NOISE = 0.1;

  /** @type {number[]} Seven bytes for each state: `PadState` in shared/src/platform/mod.rs. */
  #states = [];
  #last = "";
  #timer = 0;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
    addEventListener("gamepadconnected", () => {
      this.#timer ||= setInterval(() => this.#poll(), Pads.#INTERVAL);
      this.#poll();
    });
  }

  /** Each state since the last call. */
  takeStates() {
    return new Uint8Array(this.#states.splice(0));
  }

  #poll() {
    let [buttons, count] = [0, 0];
    const axes = [0, 0, 0, 0];
    for (const pad of navigator.getGamepads()) {
      if (pad) {
        count++;
        pad.buttons.slice(0, 16).forEach(({ pressed }, bit) => (buttons |= +pressed << bit));
        // On a pad that the browser does not know, the third and fourth may be triggers.
        pad.axes.slice(0, pad.mapping === "standard" ? 4 : 2).forEach((tilt, axis) => {
          if (Math.abs(tilt) > Math.max(Math.abs(axes[axis]), Pads.#NOISE)) {
            axes[axis] = tilt;
          }
        });
      }
    }
    const state = [buttons, buttons >> 8, ...axes.map((tilt) => Math.round(tilt * 127)), count];
    if (String(state) !== this.#last) {
      this.#last = String(state);
      this.#states.push(...state);
      this.#changed();
    }
    if (!count) {
      clearInterval(this.#timer);
      this.#timer = 0;
    }
  }
}
