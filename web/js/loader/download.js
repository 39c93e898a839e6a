// Compiles WebAssembly as it downloads, for the page and for the worker.

/**
 * @param {Response} response
 * @param {(bytes: number) => void} [onProgress] Told the uncompressed bytes so far.
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compileProgram(response, onProgress) {
  if (!response.ok) {
    throw new Error(`${response.url}: HTTP status ${response.status}`);
  }
  if (onProgress) {
    // A broken download fails the compilation too, and is reported there.
    countBytes(response.clone().body, onProgress).catch(() => {});
  }
  // Streaming compiles during the download and lets the browser keep the
  // result, but refuses any other content type.
  if (WebAssembly.compileStreaming && response.headers.get("Content-Type") === "application/wasm") {
    return WebAssembly.compileStreaming(response);
  }
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * @param {ReadableStream<Uint8Array>} body
 * @param {(bytes: number) => void} onProgress
 */
async function countBytes(body, onProgress) {
  const reader = body.getReader();
  let bytes = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    bytes += chunk.value.length;
    onProgress(bytes);
  }
}
