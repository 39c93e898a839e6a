// What Go sees of the loader, as window.ninesquares.

/**
 * @typedef {object} Bridge
 * @property {string} base The path that the site is served at.
 * @property {string} workerURL
 * @property {?Storage} storage Null where the browser forbids it.
 * @property {(key: string, n: number) => string} message Looks up the catalogue.
 * @property {(instant: number, style: string) => string} formatDate
 * @property {() => number} firstWeekday
 * @property {() => string} languages
 * @property {(wanted: string) => string} nearestLanguage
 * @property {(setting: string) => Promise<boolean>} changeLanguage
 * @property {(prefix: string) => string} storedKeys
 * @property {() => number} storedSize
 * @property {() => string} takeLink Returns the pending fragment, once.
 * @property {(link: string) => void} keepLink
 * @property {() => void} ready Go calls it when its first render is in the page.
 * @property {boolean} offlineReady Everything needed to play offline is stored.
 * @property {boolean} updateReady A new version is stored, and waits for update.
 * @property {() => void} update
 * @property {boolean} installable The browser offers to install the app.
 * @property {() => void} install
 * @property {(() => void) | null} onchange Go sets it, to hear when there is news here.
 */

/** The loader fills in the rest before Go runs. */
export const bridge = /** @type {Bridge} */ ({
  offlineReady: false,
  updateReady: false,
  installable: false,
  onchange: null,
});

export function notifyGo() {
  bridge.onchange?.();
}
