// The Web Worker's script: it starts the engine, and answers each message with
// it, in order. Whatever goes wrong becomes the worker's error event.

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

const started = startEngine();
started.catch(raise);

/** @param {MessageEvent<string>} message */
self.onmessage = ({ data }) => {
  started
    .then(() => {
      const reply = self.answer(data);
      if (typeof reply !== "string") {
        throw new Error("the engine gave no answer");
      }
      self.postMessage(reply);
    })
    .catch(raise);
};
