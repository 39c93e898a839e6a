// Looks features up in MDN's compatibility data, for the browsers in web/browsers.json.

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

export const data = require("@mdn/browser-compat-data");

const byVersion = new Intl.Collator("en", { numeric: true }).compare;

const oldest = Object.entries(require("../../web/browsers.json")).map(([name, version]) => [name === "ios" ? "safari_ios" : name, version]);

/** Returns the oldest browsers that lack a feature, such as "safari 15.4". One that the data does not know passes. */
export function lacking(feature) {
  const has = ([name, version]) =>
    [feature.__compat.support[name]].flat().some(
      (since) =>
        since.version_added &&
        byVersion(since.version_added.replace("≤", ""), version) <= 0 &&
        !(since.version_removed && byVersion(since.version_removed, version) <= 0) &&
        !since.flags &&
        !since.alternative_name &&
        !since.prefix,
    );
  return feature?.__compat ? oldest.filter((browser) => !has(browser)).map((browser) => browser.join(" ")) : [];
}

/** Of features that share a name, any may be meant: the name passes if one of them does. */
export function lackingAll(features) {
  return features.map((feature) => lacking(feature)).sort((a, b) => a.length - b.length)[0] ?? [];
}

/** Returns every feature with this name under a branch of the data. */
export function named(branch, name) {
  return Object.entries(branch).flatMap(([key, child]) => (key === "__compat" ? [] : key === name ? [child] : named(child, name)));
}
