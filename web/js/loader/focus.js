// Carries the focus and the caret over to the page that Go renders.

import { selectorOf } from "./page.js";

/** @returns {() => void} Gives the focus back, unless it has moved on since. */
export function rememberFocus() {
  const focused = document.activeElement;
  const href = focused?.getAttribute("href");
  const selector = href ? `a[href="${CSS.escape(href)}"]` : focused && selectorOf(focused);
  const { selectionStart, selectionEnd } = focused ?? {};

  return () => {
    const successor = selector && document.querySelector(selector);
    if (!successor || document.activeElement !== document.body) {
      return;
    }
    successor.focus({ preventScroll: true });
    if (typeof selectionStart === "number") {
      successor.setSelectionRange(selectionStart, selectionEnd);
    }
  };
}
