// Holds what the player does before Go is ready, and plays it back in order.
// It knows no rules: Go judges each event as if it had just happened.

import { html, selectorOf } from "./page.js";

/**
 * @typedef {object} HeldEvent
 * @property {string} type
 * @property {string} selector
 * @property {string} value
 * @property {boolean} [checked]
 */

/** @typedef {HTMLElement & {value: string, checked?: boolean}} Control A button or a field. */

const heldTypes = ["click", "input", "change"];

const textField = 'input[type="text"], input:not([type])';

// Anything else could change a game that the player has not yet seen.
const safeUnseen = `${textField}, button[aria-haspopup]`;

/** @type {HeldEvent[]} */
let held = [];

/** @param {Event} event */
function hold(event) {
  const controls = event.type === "click" ? "button" : "input, select, textarea";
  /** @type {?Control} */
  const control = event.target instanceof Element ? event.target.closest(controls) : null;
  const selector = control && selectorOf(control);
  if (!selector) {
    return;
  }
  // Go listens for a moment before it is ready, and must not hear this twice.
  event.stopImmediatePropagation();
  if (html.hasAttribute("data-placeholder") && !control.matches(safeUnseen)) {
    return;
  }
  if (event.type === "change" && control.matches(textField)) {
    return; // It only repeats the last input event.
  }
  const heldEvent = { type: event.type, selector, value: control.value, checked: control.checked };
  held.push(heldEvent);
  showHeld(heldEvent, control);
  if (control.matches("[data-opens-board]")) {
    html.toggleAttribute("data-placeholder", true);
  }
}

/**
 * Makes a control look as it did after the event.
 * @param {HeldEvent} event
 * @param {Control} control
 */
function showHeld({ type, value, checked }, control) {
  if (type === "click") {
    control.toggleAttribute("data-pending", control.matches("[data-cell]"));
  } else if (control.matches('[type="checkbox"], [type="radio"]')) {
    control.checked = checked;
  } else if (control.value !== value) {
    control.value = value;
  }
}

/**
 * @param {HeldEvent[]} events
 * @param {(event: HeldEvent, control: Control) => void} visit
 */
function forEachControl(events, visit) {
  for (const event of events) {
    /** @type {?Control} */
    const control = document.querySelector(event.selector);
    if (control) {
      visit(event, control);
    }
  }
}

function clearPending() {
  for (const square of document.querySelectorAll("[data-pending]")) {
    square.removeAttribute("data-pending");
  }
}

export function holdInput() {
  heldTypes.forEach((type) => addEventListener(type, hold, true));
}

/** Lets events through from now on, and forgets those that are held. */
export function stopHolding() {
  heldTypes.forEach((type) => removeEventListener(type, hold, true));
  held = [];
  clearPending();
}

/** Shows the held input again, on the page that Go has just put in place. */
export function carryInputOver() {
  forEachControl(held, showHeld);
}

/** Forgets whatever was meant for the prerendered game. */
export function discardInput() {
  held = held.filter(({ selector }) => document.querySelector(selector)?.matches(safeUnseen));
  clearPending();
}

/** Stops holding input, and sends Go what was held. */
export function replayInput() {
  const events = held;
  stopHolding();
  forEachControl(events, (event, control) => {
    if (event.type === "click") {
      control.click();
    } else {
      showHeld(event, control);
      control.dispatchEvent(new Event(event.type, { bubbles: true }));
    }
  });
}
