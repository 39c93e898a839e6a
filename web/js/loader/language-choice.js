// Chooses the player's language.

import { html } from "./page.js";

/* global BUILD */

/** The language that the page was prerendered in, which is the one for a browser that asks for none of ours. */
export const siteLanguage = html.lang;

export const tags = Object.keys(BUILD.languages);

/**
 * @param {?string} [wanted] A tag such as "pt-BR".
 * @returns {string} The nearest of ours, or "".
 */
export function nearestLanguage(wanted) {
  const lower = String(wanted).toLowerCase();
  const [primary] = lower.split(/[-_]/);
  return tags.find((tag) => tag.toLowerCase() === lower) ?? (tags.includes(primary) ? primary : "");
}

// Our Chinese is Simplified, which serves a reader of these only if none of their other languages is ours.
const traditionalChinese = /^zh-(hant|tw|hk|mo)\b/i;

/**
 * @param {(?string | undefined)[]} wishes In order of weight, before the browser's own.
 * @returns {string}
 */
export function chooseLanguage(wishes) {
  const served = navigator.languages.filter((tag) => !traditionalChinese.test(tag));
  return [...wishes, ...served, ...navigator.languages].map(nearestLanguage).find(Boolean) ?? siteLanguage;
}
