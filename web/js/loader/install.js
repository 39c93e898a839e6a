// Keeps the browser's offer to install the app until the player asks for it.

import { bridge, notifyGo } from "./bridge.js";

/** @type {?BeforeInstallPromptEvent} */
let installOffer = null;

/** @param {?BeforeInstallPromptEvent} offer */
function setInstallOffer(offer) {
  installOffer = offer;
  bridge.installable = offer !== null;
  notifyGo();
}

/** Some browsers ask the player, so this is not called for a mere visit. */
function persistStorage() {
  navigator.storage?.persist?.().catch(() => {});
}

/** Shows the browser's prompt. An offer is good for one showing. */
export function install() {
  installOffer?.prompt();
  setInstallOffer(null);
}

export function watchInstallation() {
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault();
    setInstallOffer(offer);
  });
  addEventListener("appinstalled", () => {
    setInstallOffer(null);
    persistStorage();
  });
  if (navigator.standalone || matchMedia("(display-mode: standalone)").matches) {
    persistStorage();
  }
}
