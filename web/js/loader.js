// The page's script: it sets the theme and language before the first paint,
// holds input while the WebAssembly downloads, and then starts Go.

import { bridge, notifyGo } from "./loader/bridge.js";
import { firstWeekday, formatDate } from "./loader/dates.js";
import { compileProgram } from "./loader/download.js";
import { carryInputOver, discardInput, holdInput, replayInput, stopHolding } from "./loader/early-input.js";
import { rememberFocus } from "./loader/focus.js";
import { install, watchInstallation } from "./loader/install.js";
import { nearestLanguage } from "./loader/language-choice.js";
import { changeLanguage, languages, startLanguage } from "./loader/language.js";
import { captureLink, hasLink, keepLink, takeLink } from "./loader/link.js";
import { hideProgress, showFailure, showProgress } from "./loader/notices.js";
import { fetchAsset, servedFromStore, keepProgram, storeSite, update } from "./loader/offline.js";
import { base, html, pageName, pagePath, parsed, withAppFirst } from "./loader/page.js";
import { hasSavedGame, savedSettings, storage, storedKeys, storedSize, withStorageHidden } from "./loader/storage.js";
import { whyUnsupported } from "./loader/support.js";
import { followTheme } from "./loader/theme.js";
import { watchTranslator } from "./loader/translator.js";
import { message } from "./loader/words.js";

/* global BUILD, Go */

/** Hides the prerendered board if another game is about to take its place. */
function hideIfReplaced() {
  if (hasLink() || hasSavedGame(pageName)) {
    html.toggleAttribute("data-placeholder", true);
    discardInput();
  }
}

/** How long a stored site may stay blank. */
const blankLimit = 500;

function showPage() {
  html.removeAttribute("data-blank");
}

/** Go starts so soon from the store that drawing the prerendered page would mostly delay it. */
function blankIfStored() {
  html.toggleAttribute("data-blank", servedFromStore());
  setTimeout(showPage, blankLimit);
}

/** @param {string} key The message that says why. */
function fail(key) {
  showPage();
  stopHolding();
  // Without its catalogue, the loader has words only for that.
  showFailure(message(key) || message("loader.downloadFailed"));
}

/**
 * Starts Go, which replaces the prerendered page at once.
 * @param {Go} go
 * @param {WebAssembly.Instance} instance
 * @returns {Promise<void>} Settles only if Go stops.
 */
function handOver(go, instance) {
  showPage();
  // Another tab may have saved a game during the download.
  hideIfReplaced();
  captureLink();
  const restoreFocus = rememberFocus();

  // Added before go-app's listener, so that it never sees a fragment.
  for (const type of ["popstate", "hashchange"]) {
    addEventListener(type, () => captureLink() && notifyGo());
  }
  // Go is in the middle of a render when it calls, so wait for it to return.
  bridge.ready = () =>
    queueMicrotask(() => {
      removeEventListener("popstate", hideIfReplaced);
      html.toggleAttribute("data-placeholder", false);
      hideProgress();
      replayInput();
      restoreFocus();
      html.toggleAttribute("data-ready", true);
      storeSite();
    });

  const stopped = withStorageHidden(() => withAppFirst(() => go.run(instance)));
  watchTranslator();
  carryInputOver();
  restoreFocus();
  return stopped;
}

/** @param {number} bytes */
function showDownloaded(bytes) {
  showProgress(bytes / BUILD.wasmSize);
}

/** @returns {Promise<WebAssembly.Module>} */
async function fetchProgram() {
  const response = await fetchAsset(BUILD.wasm);
  keepProgram(response);
  // A stored copy arrives at once, and counting its bytes would only slow it.
  return compileProgram(response, servedFromStore() ? null : showDownloaded);
}

/** @returns {Promise<void>} Settles once the page has the player's words. */
function followSettings() {
  const { theme, language } = savedSettings();
  if (theme === "light" || theme === "dark") {
    html.dataset.theme = theme;
  }
  return startLanguage(language);
}

async function start() {
  // A browser that has stored the site has run it, so it is examined only if that fails.
  const reason = !servedFromStore() && whyUnsupported();
  if (reason) {
    await followSettings().catch(console.error);
    return fail(reason);
  }
  let failure = "loader.downloadFailed";
  try {
    const go = new Go();
    // The heap is tiny, so by default Go would collect while it starts, and then every few presses.
    go.env = { GOGC: "400" };
    // The download begins first, as the first read of storage blocks.
    const [program] = await Promise.all([fetchProgram(), followSettings()]);
    failure = "loader.crashed";
    const instance = await WebAssembly.instantiate(program, go.importObject);
    await parsed;
    await handOver(go, instance);
  } catch (error) {
    console.error(error);
  }
  html.toggleAttribute("data-ready", false);
  fail(whyUnsupported() ?? failure);
}

window.ninesquares = Object.assign(bridge, {
  base,
  workerURL: base + BUILD.worker,
  storage,
  storedKeys,
  storedSize,
  message,
  formatDate,
  firstWeekday,
  languages,
  nearestLanguage,
  changeLanguage,
  takeLink,
  keepLink,
  update,
  install,
});

// go-app routes by the address, and hosts serve this page as /index, /index.html and more.
if (location.pathname !== pagePath) {
  history.replaceState(history.state, "", pagePath + location.search + location.hash);
}
start();
blankIfStored();
watchInstallation();
followTheme();
holdInput();
hideIfReplaced();
addEventListener("popstate", hideIfReplaced);
