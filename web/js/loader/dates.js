// Dates, as the page's language writes them in the browser's region.

import { html } from "./page.js";

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const styles = {
  full: { day: "numeric", month: "short", year: "numeric" },
  short: { day: "numeric", month: "short" },
  withWeekday: { weekday: "long", day: "numeric", month: "long" },
  monthAndYear: { month: "long", year: "numeric" },
  weekday: { weekday: "narrow" },
};

/** @type {Record<string, Intl.DateTimeFormat>} */
const formats = {};

/** @returns {Intl.Locale} The page's language, in the region that the browser gives for it, or else for its first language. */
function locale() {
  const wish = navigator.languages.find((tag) => tag.split("-")[0] === html.lang) ?? navigator.language;
  return new Intl.Locale(html.lang, { region: /-([A-Z]{2}|\d{3})\b/.exec(wish)?.[1] });
}

/**
 * @param {number} instant The start of a day in UTC, in milliseconds.
 * @param {string} style One of styles.
 * @returns {string}
 */
export function formatDate(instant, style) {
  const key = `${html.lang} ${style}`;
  if (!formats[key]) {
    // A region can change the script, as Taiwan does for Chinese.
    const sameScript = locale().maximize().script === new Intl.Locale(html.lang).maximize().script;
    // The digits are those of the board and the scores, in every language.
    /** @type {Intl.DateTimeFormatOptions} */
    const options = { ...styles[style], calendar: "gregory", numberingSystem: "latn", timeZone: "UTC" };
    formats[key] = new Intl.DateTimeFormat(sameScript ? locale().toString() : html.lang, options);
  }
  return formats[key].format(instant);
}

/** @typedef {{ firstDay: number }} WeekInfo */

/** @returns {number} From 0 for Sunday to 6 for Saturday. A browser that cannot say gets Monday. */
export function firstWeekday() {
  const place = /** @type {Intl.Locale & { getWeekInfo?: () => WeekInfo, weekInfo?: WeekInfo }} */ (locale());
  return ((place.getWeekInfo?.() ?? place.weekInfo)?.firstDay ?? 1) % 7;
}
