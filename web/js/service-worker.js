// The service worker's script: it keeps one version of the site, and answers
// for that version's addresses and no others.

import { forgetAbsence, isLongAbsent, noteAbsence } from "./service-worker/absence.js";
import { askHost, onThisMachine } from "./service-worker/host.js";
import { ownName, scope } from "./service-worker/names.js";
import { dropAllVersions, dropOtherVersions, findStored, storeVersion } from "./service-worker/store.js";

/* global BUILD */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Where the host's answer cannot change what opens, asking waits until the page has started.
let hostUnasked = false;

/**
 * @param {boolean} mayRetire Whether to remove this copy if the host lacks the site.
 * @returns {Promise<boolean>} Whether the host's page is to be shown, not the stored one.
 */
async function followHost(mayRetire) {
  const host = await askHost();
  if (host === "missing" && mayRetire) {
    await Promise.all([worker.registration.unregister(), dropAllVersions()]);
    return true;
  }
  if (host !== "unknown") {
    await (host === "missing" ? noteAbsence() : forgetAbsence()).catch(console.warn);
  }
  return host === "preview" && onThisMachine;
}

/**
 * @param {Request} request
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function openPage(request, name) {
  const stored = findStored(name).catch(() => null);
  // On this machine asking is quick, and a port is often reused.
  const mayRetire = onThisMachine || (await isLongAbsent());
  hostUnasked = !mayRetire;
  // A page never opens from a copy that may be removed under it.
  if (mayRetire && (await followHost(true))) {
    return fetch(request, { cache: "no-cache" });
  }
  return (await stored) ?? openFile(request, name);
}

/**
 * @param {Request} request
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function openFile(request, name) {
  if (BUILD.pages.includes(`${name}/`)) {
    return Response.redirect(`${scope}${name}/${new URL(request.url).search}`);
  }
  return (await findStored(name).catch(() => null)) ?? fetch(request);
}

/**
 * Tells a page which version this is, and whether all of it is stored. What has
 * gone missing is fetched first: some apps delete their neighbours' caches.
 * @param {MessagePort} port
 * @param {string} pageVersion
 */
async function report(port, pageVersion) {
  const stored = await storeVersion().then(
    () => true,
    () => false,
  );
  if (stored && pageVersion === BUILD.version) {
    await dropOtherVersions(isOnlyVersionInUse).catch(console.warn);
  }
  port.postMessage({ version: BUILD.version, stored });
}

/** @returns {Promise<boolean>} False if another tab or worker may need other files. */
async function isOnlyVersionInUse() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  return !installing && !waiting && tabs.filter((tab) => ownName(tab.url) !== null).length <= 1;
}

worker.addEventListener("install", (event) => event.waitUntil(storeVersion()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (hostUnasked) {
    hostUnasked = false;
    event.waitUntil(followHost(false));
  }
  event.waitUntil(event.data.takeOver ? worker.skipWaiting() : report(event.ports[0], event.data.version));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = ownName(request.url);
  if (request.method === "GET" && name !== null) {
    event.respondWith(request.mode === "navigate" ? openPage(request, name) : openFile(request, name));
  }
});
