// The catalogue of messages, for the loader and for Go.

import { fetchAsset } from "./offline.js";
import { html } from "./page.js";

/* global BUILD */

const language = html.lang;

/**
 * Only the loader's own messages, until fetchCatalogue has the rest.
 * @type {Record<string, string | Record<string, string>>}
 */
let catalogue = BUILD.languages[language].words;

/** @type {Intl.PluralRules | undefined} */
let pluralRules;
/** @type {Intl.DateTimeFormat | undefined} */
let monthFormat;

export async function fetchCatalogue() {
  const response = await fetchAsset(BUILD.languages[language].file);
  if (!response.ok) {
    throw new Error(`${response.url}: HTTP status ${response.status}`);
  }
  catalogue = await response.json();
}

/**
 * Returns the form of a message that goes with n, or "" if there is no such message.
 * @param {string} key
 * @param {number} [n]
 * @returns {string}
 */
export function message(key, n = 0) {
  const forms = catalogue[key] ?? "";
  if (typeof forms === "string") {
    return forms;
  }
  pluralRules ??= new Intl.PluralRules(language);
  return forms[pluralRules.select(n)] ?? forms.other;
}

/**
 * @param {number} month From 1 to 12.
 * @returns {string} Its short name.
 */
export function monthName(month) {
  monthFormat ??= new Intl.DateTimeFormat(language, { month: "short", calendar: "gregory", timeZone: "UTC" });
  return monthFormat.format(Date.UTC(2000, month - 1));
}
