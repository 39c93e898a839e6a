// The script of the page for a wrong address: it puts that page into the player's language.

import { chooseLanguage } from "./loader/language-choice.js";
import { html, parsed } from "./loader/page.js";
import { savedSettings } from "./loader/storage.js";

/* global BUILD */

const tag = chooseLanguage([savedSettings().language]);

parsed.then(() => {
  const words = BUILD.languages[tag];
  html.lang = tag;
  html.dir = words["language.direction"];
  for (const element of document.querySelectorAll("[data-says]")) {
    element.textContent = words[element.getAttribute("data-says")];
  }
});
