// The catalogue of messages, for the loader and for Go.

import { fetchAsset } from "./offline.js";

/* global BUILD */

/** @typedef {Record<string, string | Record<string, string>>} Catalogue */

let language = "";
/** @type {Catalogue} */
let catalogue = {};

/** @type {Intl.PluralRules | undefined} */
let pluralRules;

/**
 * @param {string} tag
 * @returns {Promise<Catalogue>}
 */
export async function fetchCatalogue(tag) {
  const response = await fetchAsset(BUILD.languages[tag].file);
  if (!response.ok) {
    throw new Error(`${response.url}: HTTP status ${response.status}`);
  }
  return response.json();
}

/**
 * @param {string} tag
 * @param {Catalogue} messages
 */
export function useCatalogue(tag, messages) {
  [language, catalogue, pluralRules] = [tag, messages, undefined];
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
  return (n === 0 && forms.zero) || (forms[pluralRules.select(n)] ?? forms.other);
}
