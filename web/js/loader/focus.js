// Carries the focus and the caret over to the page that Go renders.

import { selectorOf } from "./page.js";

/** @returns {() => void} Gives the focus back, unless it has moved on since. */
export function rememberFocus() {
  const focused = document.activeElement;
  const href = focused?.getAttribute("href");
  const selector = href ? `a[href="${CSS.escape(href)}"]` : focused && selectorOf(focused);
  const field = focused instanceof HTMLInputElement ? focused : null;
  const [start, end] = [field?.selectionStart, field?.selectionEnd];

  return () => {
    const successor = selector && document.querySelector(selector);
    const movedOn = document.activeElement !== document.body && document.activeElement !== successor;
    if (!(successor instanceof HTMLElement) || movedOn) {
      return;
    }
    successor.focus({ preventScroll: true });
    if (successor instanceof HTMLInputElement && typeof start === "number") {
      successor.setSelectionRange(start, end);
    }
  };
}
