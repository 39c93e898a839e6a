// Keeps each version of the site in a cache of its own: whole, or not at all.

import { isAsset, scope } from "./names.js";

/* global BUILD */

export const cacheName = BUILD.cachePrefix + BUILD.version;

let dropped = false;

/**
 * Opening a cache creates it, so work that is under way must not do that once all have been dropped.
 * @returns {Promise<Cache>}
 */
export async function openCache() {
  if (dropped) {
    throw new Error("the offline copy has been removed");
  }
  return caches.open(cacheName);
}

/** @returns {Promise<string[]>} */
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(BUILD.cachePrefix));
}

/**
 * @param {string} name
 * @param {string[]} cacheNames
 * @returns {Promise<Response | undefined>}
 */
async function findIn(name, cacheNames) {
  for (const candidate of cacheNames) {
    const response = await caches.match(scope + name, { cacheName: candidate, ignoreVary: true });
    if (response) {
      return response;
    }
  }
  return undefined;
}

/**
 * Only an asset may come from another version, as its name fixes its content.
 * @param {string} name
 * @returns {Promise<Response | undefined>}
 */
export async function findStored(name) {
  return (await findIn(name, [cacheName])) ?? (isAsset(name) ? findIn(name, await ownCaches()) : undefined);
}

/**
 * @param {string} name
 * @param {Response | undefined} response
 * @returns {Promise<boolean>}
 */
async function isOfThisVersion(name, response) {
  if (!response?.ok) {
    return false;
  }
  if (BUILD.pages.includes(name)) {
    // Some hosts add to the HTML that they serve, so a page carries its hash.
    const page = await response.clone().text();
    return page.includes(BUILD.version) && page.includes("</html>");
  }
  // Every body is read here: Chromium lets an installing worker have few downloads open.
  const content = await response.clone().arrayBuffer();
  if (/\.(png|svg)$/.test(name) && /^image\//.test(response.headers.get("Content-Type"))) {
    // Some hosts recompress pictures, or convert them.
    return true;
  }
  const digest = await crypto.subtle.digest("SHA-256", content);
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === BUILD.files[name];
}

/**
 * Returns a file from the cheapest place that has the right one.
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function obtain(name) {
  const sources = [
    async () => findIn(name, await ownCaches()),
    () => (isAsset(name) ? fetch(scope + name, { cache: "force-cache" }) : undefined),
    () => fetch(scope + name, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    if (await isOfThisVersion(name, response)) {
      // A browser refuses to show a page that remembers being redirected.
      return response.redirected ? new Response(response.body, response) : response;
    }
  }
  throw new Error(`the host does not have ${scope}${name} of version ${BUILD.version}`);
}

/** Stores whatever this version lacks. If any of it cannot be had, stores none. */
export async function storeVersion() {
  const names = [...BUILD.pages, ...Object.keys(BUILD.files)];
  const present = (await caches.has(cacheName)) ? await (await openCache()).keys() : [];
  const missing = names.filter((name) => !present.some(({ url }) => url === scope + name));
  const responses = await Promise.all(missing.map(obtain));
  const cache = await openCache();
  try {
    await Promise.all(missing.map((name, i) => cache.put(scope + name, responses[i])));
  } catch (error) {
    await caches.delete(cacheName);
    throw error;
  }
}

/** @param {() => Promise<boolean>} isSafe Asked last, so that a version that arrives meanwhile is spared. */
export async function dropOtherVersions(isSafe) {
  const others = (await ownCaches()).filter((name) => name !== cacheName);
  if (await isSafe()) {
    await Promise.all(others.map((name) => caches.delete(name)));
  }
}

export async function dropAllVersions() {
  dropped = true;
  await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
}
