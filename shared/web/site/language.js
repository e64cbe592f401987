"use strict";

// The front page holds both languages, and its style sheet shows the one that the root names.
(() => {
  const root = document.documentElement;
  root.lang = navigator.language.startsWith("zh") ? "zh" : "en";
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("#language")) {
      root.lang = root.lang === "zh" ? "en" : "zh";
    }
  });
})();
