// Facts about the page that the loader runs in.

export const html = document.documentElement;

/** The path that the site is served at, with a slash at each end. */
export const base = document.currentScript.dataset.base;

/** The page's own path, whichever spelling of it the host answered to. */
export const pagePath = base + document.currentScript.dataset.path;

/** The tab that the page was prerendered for, such as "treasure". */
export const pageName = document.currentScript.dataset.name;

/** The hash of the site that this page is part of. */
export const version = document.currentScript.dataset.version;

/** Resolves once the body exists: the loader runs from the head. */
export const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

/**
 * Returns a selector that finds an element's successor in the page that Go
 * renders, or null if there is no telling.
 * @param {Element} element
 * @returns {?string}
 */
export function selectorOf(element) {
  if (element.matches("button[data-cell]")) {
    return `button[data-cell="${element.getAttribute("data-cell")}"]`;
  }
  return element.id ? `#${CSS.escape(element.id)}` : null;
}

/**
 * Calls run while #app looks like the body's first element. go-app takes over
 * that one, and an extension or a host may have put its own in front.
 * @template T
 * @param {() => T} run
 * @returns {T}
 */
export function withAppFirst(run) {
  Object.defineProperty(document.body, "firstElementChild", { configurable: true, value: document.getElementById("app") });
  try {
    return run();
  } finally {
    Reflect.deleteProperty(document.body, "firstElementChild");
  }
}
