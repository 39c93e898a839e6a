// Puts the page into the player's language.

import { chooseLanguage, siteLanguage, tags } from "./language-choice.js";
import { html, pageName, parsed } from "./page.js";
import { fetchCatalogue, message, useCatalogue } from "./words.js";

/* global BUILD */

/**
 * @param {string} tag
 * @param {import("./words.js").Catalogue} catalogue
 */
function applyLanguage(tag, catalogue) {
  useCatalogue(tag, catalogue);
  html.lang = tag;
  html.dir = message("language.direction");
  document.title = message(`${pageName}.title`);
}

/**
 * Starts in the language of the link, the settings or the browser. If that is
 * not the prerendered one, the page stays hidden until its first screen has come.
 * @param {?string} saved
 */
export async function startLanguage(saved) {
  const tag = chooseLanguage([/[#&;?]lang=([\w-]+)/i.exec(location.hash)?.[1], saved]);
  applyLanguage(tag, BUILD.languages[tag].words);
  html.toggleAttribute("data-untranslated", tag !== siteLanguage);
  const catalogue = await fetchCatalogue(tag);
  useCatalogue(tag, catalogue);
  if (tag !== siteLanguage) {
    await parsed;
    document.getElementById("app").outerHTML = message(`firstScreen:${pageName}`);
    document.getElementById("loading").setAttribute("aria-label", message("loader.loading"));
    html.removeAttribute("data-untranslated");
  }
}

let latestChange = 0;

/**
 * Changes the language of a page that Go has drawn.
 * @param {string} setting A tag, or "" to follow the browser.
 * @returns {Promise<boolean>} Whether Go has anything to redraw.
 */
export async function changeLanguage(setting) {
  const [tag, change] = [chooseLanguage([setting]), ++latestChange];
  const catalogue = tag !== html.lang && (await fetchCatalogue(tag));
  if (!catalogue || change !== latestChange) {
    return false;
  }
  applyLanguage(tag, catalogue);
  return true;
}

/** @returns {string} A line for each language: its tag, a space, and its name in itself. */
export function languages() {
  return tags.map((tag) => `${tag} ${BUILD.languages[tag].words["language.name"]}`).join("\n");
}
