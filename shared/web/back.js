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
  #isArmed = false;

  /** @param {() => boolean} isAlive Whether the game can still take a key. */
  listen(isAlive) {
    this.#isArmed = Boolean(history.state?.catchesBack);
    // Chrome skips all of a page's entries once one has been added with no touch before it.
    canvas.addEventListener("touchend", () => {
      if (!this.#isArmed) {
        history.pushState({ catchesBack: true }, "");
        this.#isArmed = true;
      }
    });
    addEventListener("popstate", ({ state }) => {
      if (state?.catchesBack || !this.#isArmed) {
        this.#isArmed = Boolean(state?.catchesBack);
      } else if (isAlive() && this.#staysAfterBack()) {
        history.forward();
      } else {
        this.#isArmed = false;
        history.back();
      }
    });
  }

  /** The game's answer to Back on its title. */
  leave() {
    this.#isLeaving = true;
  }

  #staysAfterBack() {
    this.#isLeaving = false;
    wasm_exports.key_down(BackButton.#KEY, 0, false);
    wasm_exports.key_up(BackButton.#KEY, 0);
    wasm_exports.frame();
    return !this.#isLeaving;
  }
}
