"use strict";
/* exported BackButton */

/**
 * A phone's Back, which would otherwise leave the page from any screen. An extra entry in the
 * history catches it, and the game gets it as a key.
 */
class BackButton {
  /** `WEB_BACK`, in shared/src/platform/keyboard.rs. */
  static #KEY = 310;

  #isLeaving = false;
  #isArmed = Boolean(history.state?.catchesBack);

  /** @param {() => void} drawNow Runs a frame at once. */
  listen(drawNow) {
    // Browsers skip an entry that was added before the visitor had done anything.
    canvas.addEventListener("touchend", () => this.#arm());
    addEventListener("popstate", ({ state }) => {
      const wasArmed = this.#isArmed;
      this.#isArmed = Boolean(state?.catchesBack);
      if (wasArmed && !this.#isArmed) {
        this.#isLeaving = false;
        wasm_exports.key_down(BackButton.#KEY, 0, false);
        wasm_exports.key_up(BackButton.#KEY, 0);
        drawNow();
        if (this.#isLeaving) {
          history.back();
        } else {
          this.#arm();
        }
      }
    });
  }

  /** The game's answer to Back on its title. */
  leave() {
    this.#isLeaving = true;
  }

  #arm() {
    if (!this.#isArmed) {
      history.pushState({ catchesBack: true }, "");
      this.#isArmed = true;
    }
  }
}
