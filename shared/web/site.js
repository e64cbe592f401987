"use strict";
/* exported Site */

/** What the site's pages share: a front page, and the language that the player has chosen on any. */
class Site {
  static #KEY = "pocket-arcade/language";
  static #link = /** @type {HTMLLinkElement | null} */ (document.querySelector("link[rel=home]"));

  static hasFrontPage = Boolean(Site.#link);

  /** Empty if none has been chosen, or this is not a page of the site. */
  static chosenLanguage() {
    try {
      return (Site.#link && localStorage.getItem(Site.#KEY)) ?? "";
    } catch {
      return "";
    }
  }

  /** The language to speak before a game can say. */
  static language() {
    const asked = new URLSearchParams(location.search).get("lang");
    return asked === "zh" || asked === "en" ? asked : Site.#usualLanguage();
  }

  /** @param {string} language */
  static chooseLanguage(language) {
    try {
      if (Site.#link) {
        localStorage.setItem(Site.#KEY, language);
      }
    } catch {
      // `query` then carries it.
    }
  }

  /** What a link to another page of the site needs, to open it in the language of this one. */
  static query() {
    const { lang } = document.documentElement;
    return lang === Site.#usualLanguage() ? "" : `?lang=${lang}`;
  }

  /** Of this page. Empty for a file, and in a store's frame, whose address is not for sharing. */
  static address() {
    const isShareable = location.protocol.startsWith("http") && (Site.#link || top === window);
    return isShareable ? location.origin + location.pathname : "";
  }

  static goToFrontPage() {
    location.href = Site.#link?.href + Site.query();
  }

  static #usualLanguage() {
    return (Site.chosenLanguage() || navigator.language).startsWith("zh") ? "zh" : "en";
  }
}
