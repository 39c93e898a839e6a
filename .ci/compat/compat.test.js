// Holds the style sheets to the oldest browsers, and shows that the checks of styles and of scripts can fail.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Linter } from "eslint";
import config from "../eslint.config.js";
import { styleFaults } from "./styles.js";

test("the style sheets use nothing that is too new", () => {
  const sheets = readdirSync("web", { recursive: true }).filter((name) => name.endsWith(".css"));
  assert.ok(sheets.length > 0);
  const faults = sheets.flatMap((name) => styleFaults(readFileSync(`web/${name}`, "utf8")).map((fault) => `web/${name}:${fault}`));
  assert.deepEqual(faults, []);
});

test("a style that is too new is refused, unless it has a fallback", () => {
  for (const sheet of [
    "a { scale: 2 }",
    "@keyframes a { to { translate: 0 1px } }",
    "a { color: color-mix(in srgb, red, blue) }",
    "a { overflow: clip }",
    "a { height: 1dvh }",
    "a:has(b) {}",
    "@container (min-width: 1px) {}",
  ]) {
    assert.notDeepEqual(styleFaults(sheet), [], sheet);
  }
  assert.deepEqual(styleFaults("a { height: 1vh; height: 1dvh } @supports (scale: 2) { a { scale: 2 } }"), []);
});

test("a script that is too new is refused, in the page and in both workers", () => {
  for (const file of ["web/js/loader.js", "web/js/worker.js", "web/js/service-worker/names.js"]) {
    for (const script of [
      "/(?<=a)b/.test('');",
      "new RegExp('(?<!a)b');",
      "/a/v.test('');",
      "AbortSignal.timeout(1);",
      "Promise.withResolvers();",
      "location.hash.split('').toSorted();",
      "requestIdleCallback(close);",
      "navigator.userActivation.isActive;",
    ]) {
      const faults = new Linter().verify(script, config, file);
      assert.ok(faults.some(({ ruleId }) => ruleId === "compat/scripts"), `${file}: ${script}`);
    }
    assert.deepEqual(new Linter().verify("AbortSignal.timeout?.([1].at(0));", config, file), []);
  }
});
