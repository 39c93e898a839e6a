// Colours the browser's own bars, which no style sheet reaches.

import { html } from "./page.js";

/** Keeps the theme-color tags in step with html[data-theme]. */
export function followTheme() {
  const tags = /** @type {HTMLMetaElement[]} */ ([...document.querySelectorAll('meta[name="theme-color"]')]);
  const colours = tags.map((tag) => tag.content);
  new MutationObserver(() => {
    const forced = tags.findIndex((tag) => tag.media === `(prefers-color-scheme: ${html.dataset.theme})`);
    tags.forEach((tag, own) => (tag.content = colours[forced] ?? colours[own]));
  }).observe(html, { attributeFilter: ["data-theme"] });
}
