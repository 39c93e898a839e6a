// The Web Worker's script: it starts the engine, and hands it each message, in
// order. Whatever goes wrong becomes the worker's error event.

import { compileProgram } from "./loader/download.js";

/* global BUILD, Go */

/**
 * A rejected promise stays inside the worker; only an uncaught error reaches
 * the page.
 * @param {Error} error
 */
function raise(error) {
  setTimeout(() => {
    throw error;
  });
}

async function startEngine() {
  const go = new Go();
  const instance = await WebAssembly.instantiate(await compileProgram(await fetch(BUILD.wasm)), go.importObject);
  go.run(instance).then(() => raise(new Error("the engine has stopped")), raise);
}

/** @type {string[]} */
const messages = [];
let onArrival = () => {};
let touched = false;

/** @param {MessageEvent<string>} message */
self.onmessage = ({ data }) => {
  if (data === "touch") {
    touched = true;
  } else {
    messages.push(data);
    onArrival();
  }
};

/** @returns {Promise<string>} */
async function nextMessage() {
  if (messages.length === 0) {
    await new Promise((resolve) => (onArrival = () => resolve(undefined)));
  }
  touched = false;
  return messages.shift();
}

// A message to itself queues behind the page's, and sooner than a timer would fire.
const echo = new MessageChannel();

/** @returns {Promise<boolean>} Whether the page has been touched since the last call. */
async function hearTouches() {
  await new Promise((resolve) => {
    echo.port1.onmessage = resolve;
    echo.port2.postMessage(null);
  });
  const heard = touched;
  touched = false;
  return heard;
}

Object.assign(self, { nextMessage, hearTouches });
startEngine().catch(raise);
