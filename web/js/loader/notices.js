// Tells the player how loading goes.

import { parsed } from "./page.js";

/** @param {number} fraction From 0 to 1. */
export function showProgress(fraction) {
  document.getElementById("loading")?.setAttribute("value", String(fraction));
}

export function hideProgress() {
  document.getElementById("loading").hidden = true;
}

/** @param {string} text */
export async function showFailure(text) {
  await parsed;
  hideProgress();
  const notice = document.getElementById("load-error");
  notice.hidden = false;
  notice.textContent = text;
}
