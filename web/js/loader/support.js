// Finds out, before any download, whether this browser can run the game.

// A module that uses each instruction set which Go's compiler takes for granted.
const probe = Uint8Array.of(
  ...[0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0], // The header.
  ...[1, 4, 1, 0x60, 0, 0, 3, 2, 1, 0, 5, 3, 1, 0, 0], // One function, and a memory.
  ...[10, 22, 1, 20, 0], // The function's code:
  ...[0x43, 0, 0, 0, 0, 0xfc, 0], // i32.trunc_sat_f32_s
  ...[0xc0], // i32.extend8_s
  ...[0x41, 0, 0x41, 0, 0xfc, 11, 0], // memory.fill
  ...[0x41, 0, 0x1a, 0x0b],
);

/** @returns {?string} The key of the message that says why the game cannot run, or null if it can. */
export function whyUnsupported() {
  if (!window.HTMLDialogElement?.prototype.showModal || !CSS.supports("aspect-ratio", "1")) {
    return "loader.tooOld";
  }
  if (typeof WebAssembly !== "object") {
    return "loader.unsupported";
  }
  try {
    if (!WebAssembly.validate(probe)) {
      return "loader.tooOld";
    }
    // Safari applies a Content-Security-Policy to the instance, and others to the module.
    new WebAssembly.Instance(new WebAssembly.Module(probe));
    return null;
  } catch {
    return "loader.forbidden";
  }
}
