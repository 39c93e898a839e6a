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
/** @type {Record<string, Intl.DateTimeFormat>} */
const dateFormats = {};

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const dateParts = {
  month: { month: "short" },
  monthAndYear: { month: "long", year: "numeric" },
  weekday: { weekday: "short" },
};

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
 * @param {number} instant The start of a day in UTC, in milliseconds.
 * @param {string} part One of dateParts.
 * @returns {string}
 */
export function datePart(instant, part) {
  dateFormats[part] ??= new Intl.DateTimeFormat(language, { ...dateParts[part], calendar: "gregory", timeZone: "UTC" });
  return dateFormats[part].format(instant);
}
