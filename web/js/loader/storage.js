// Reads the little that has to be known before Go runs, and hides the rest from go-app.

import { base } from "./page.js";

/** @returns {?Storage} */
function openStorage() {
  try {
    localStorage.getItem("ninesquares");
    return localStorage;
  } catch {
    return null;
  }
}

export const storage = openStorage();

/**
 * @param {string} name
 * @returns {?string}
 */
function stored(name) {
  return storage?.getItem(`ninesquares:${base}:${name}`) ?? null;
}

/** @returns {{theme?: string, language?: string}} */
export function savedSettings() {
  try {
    return JSON.parse(stored("settings")).data ?? {};
  } catch {
    // Nothing is stored, or Go will report the damage.
    return {};
  }
}

/**
 * @param {string} prefix
 * @returns {string} The keys that start with it, one a line.
 */
export function storedKeys(prefix) {
  return Object.keys(storage ?? {})
    .filter((key) => key.startsWith(prefix))
    .join("\n");
}

/** @returns {number} How many characters are in all keys and values, which is what browsers limit. */
export function storedSize() {
  return Object.entries(storage ?? {}).reduce((sum, [key, value]) => sum + key.length + value.length, 0);
}

/**
 * Reports whether Go may show something other than the prerendered game.
 * @param {string} name The game's name.
 * @returns {boolean}
 */
export function hasSavedGame(name) {
  return storedKeys(`ninesquares:${base}:${name}`) !== "" || (name === "tictactoe" && stored("players") !== null);
}

/**
 * Calls run while localStorage looks empty. As go-app starts, it dies if the
 * storage is forbidden, and deletes other apps' keys that look expired to it.
 * @template T
 * @param {() => T} run
 * @returns {T}
 */
export function withStorageHidden(run) {
  const real = Object.getOwnPropertyDescriptor(window, "localStorage");
  Object.defineProperty(window, "localStorage", { configurable: true, value: { length: 0 } });
  try {
    return run();
  } finally {
    if (real) {
      Object.defineProperty(window, "localStorage", real);
    } else {
      delete window.localStorage;
    }
  }
}
