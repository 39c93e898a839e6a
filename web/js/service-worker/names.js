// Tells the site's addresses from those of its neighbours on the origin.

/* global BUILD */

/** The site's whole address, ending in a slash. */
export const scope = new URL(".", location.href).href;

const assetHash = /^(assets\/[\w-]+)\.[0-9a-f]{12}(?=\.)/;

/**
 * @param {string} name
 * @returns {boolean} Whether the file is named after its content.
 */
export function isAsset(name) {
  return assetHash.test(name);
}

// Hashes are blanked, because a tab of an older version asks for older assets.
const blankHash = (/** @type {string} */ name) => name.replace(assetHash, "$1.#");
const ownNames = new Set([...BUILD.pages, ...Object.keys(BUILD.files)].map(blankHash));

/**
 * @param {string} url
 * @returns {?string} The path from the scope, or null if it is not the site's.
 */
export function ownName(url) {
  if (!url.startsWith(scope)) {
    return null;
  }
  const [path] = url.slice(scope.length).split(/[?#]/);
  const name = path.replace(/(^|\/)index(\.html)?$/, "$1");
  return ownNames.has(blankHash(name)) || BUILD.pages.includes(`${name}/`) ? name : null;
}
