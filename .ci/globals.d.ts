// What the scripts in web/js find in scope without declaring it.

/** Go's runtime, from its wasm_exec.js. */
declare class Go {
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** What the build tells a script about the site; it differs by script. */
declare const BUILD: Record<string, any>;

/** Chromium's offer to install the app. */
interface BeforeInstallPromptEvent extends Event {
  prompt(): Promise<void>;
}

interface WindowEventMap {
  beforeinstallprompt: BeforeInstallPromptEvent;
}

interface Navigator {
  /** On Apple's devices alone: whether the app was opened from the Home Screen. */
  standalone?: boolean;
}

interface Window {
  /** What Go sees of the loader. */
  ninesquares: typeof import("../web/js/loader/bridge.js").bridge;
}
