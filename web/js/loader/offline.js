// Has the service worker store the site, and tells Go what is stored or new.

import { bridge, notifyGo } from "./bridge.js";
import { base, html, version } from "./page.js";

/* global BUILD */

/** @returns {ServiceWorkerContainer | undefined} */
function openWorkers() {
  try {
    return BUILD.serviceWorker ? navigator.serviceWorker : undefined;
  } catch {
    // The browser forbids this site to store anything.
    return undefined;
  }
}

const workers = openWorkers();

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** @type {Response | undefined} */
let programCopy;

// A worker of another version is newer only if it took over after this page loaded.
let takenOver = false;

let latestReview = 0;

/** The host may be out of reach, or the browser refuse. The games play all the same. */
function ignoreFailure() {}

/** @returns {boolean} Whether the service worker answers for this page. */
export function servedFromStore() {
  return Boolean(workers?.controller);
}

const cacheName = `ninesquares:${base}:${version}`;

/**
 * Fetches one of the site's assets. A stored one is read directly, which is a good deal quicker than through the service worker.
 * @param {string} name
 * @returns {Promise<Response>}
 */
export async function fetchAsset(name) {
  const stored = servedFromStore() && (await caches.match(base + name, { cacheName, ignoreVary: true }).catch(ignoreFailure));
  return stored || fetch(base + name);
}

/**
 * Keeps the page's WebAssembly for the service worker, as the HTTP cache may not.
 * @param {Response} response
 */
export function keepProgram(response) {
  if (workers && !workers.controller) {
    programCopy = response.clone();
  }
}

/**
 * @param {?ServiceWorker} worker
 * @returns {Promise<{version?: string, stored?: boolean}>}
 */
function askWorker(worker) {
  return new Promise((resolve) => {
    if (!worker) {
      return resolve({});
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage({ version }, [port2]);
  });
}

async function reportStatus() {
  const turn = ++latestReview;
  const [active, waiting] = await Promise.all([registration?.active, registration?.waiting].map(askWorker));
  if (turn !== latestReview) {
    return;
  }
  if (waiting.version === version) {
    // This page came straight from the host, and is the new version already.
    registration.waiting?.postMessage({ takeOver: true });
  }
  const outdated = takenOver && Boolean(active.version) && active.version !== version;
  bridge.updateReady = waiting.stored ? waiting.version !== version : outdated;
  bridge.offlineReady = Boolean(active.stored) && (active.version === version || outdated);
  html.toggleAttribute("data-offline-ready", bridge.offlineReady);
  notifyGo();
}

/** Resolves once the worker that is installing, if any, has succeeded or failed. */
async function followInstall() {
  const worker = registration.installing;
  if (worker) {
    worker.onstatechange = reportStatus;
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  }
}

async function checkForUpdate() {
  // Registering queues behind an update's download, so what is stored is reported first.
  const known = await workers.getRegistration(base);
  registration = known?.scope === new URL(base, location.href).href ? known : undefined;
  if (registration) {
    reportStatus();
  }
  registration = await workers.register(base + BUILD.serviceWorker, { updateViaCache: "none" });
  registration.onupdatefound = followInstall;
  if (registration.installing) {
    await followInstall();
  } else if (navigator.onLine) {
    await registration.update();
  }
}

/** Lends the page's WebAssembly, in a cache, to the worker that installs now. */
async function checkWithProgram() {
  const loan = `${cacheName}:loan`;
  const cache = await caches.open(loan);
  await cache.put(base + BUILD.wasm, programCopy).catch(ignoreFailure);
  programCopy = undefined;
  await checkForUpdate().finally(() => caches.delete(loan));
}

/** Starts the downloads that must not compete with the page's own. */
export async function storeSite() {
  if (workers) {
    const check = () => (programCopy ? checkWithProgram() : checkForUpdate()).catch(ignoreFailure).then(reportStatus);
    await check();
    document.addEventListener("visibilitychange", () => document.hidden || check());
    addEventListener("online", check);
  }
  if (!registration) {
    // The HTTP cache at least lets the computer answer soon.
    for (const file of [BUILD.worker, BUILD.workerWasm]) {
      fetch(base + file)
        .then((response) => response.blob())
        .catch(ignoreFailure);
    }
  }
}

/** Reloads this tab, and no other, into the new version. */
export function update() {
  const waiting = registration?.waiting;
  if (waiting) {
    waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
    waiting.postMessage({ takeOver: true });
  } else {
    location.reload();
  }
}

workers?.addEventListener("controllerchange", () => {
  takenOver = true;
  reportStatus();
});
