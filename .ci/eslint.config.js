import js from "@eslint/js";
import globals from "globals";
import scripts from "./compat/scripts.js";

export default [
  { ignores: ["dist/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "no-alert": "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["web/**/*.js", "app/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["app/**/*.js"], languageOptions: { sourceType: "script" } },
  {
    files: ["web/**/*.js"],
    // The rule knows the parts of this edition that came late to a browser, and no later syntax.
    languageOptions: { ecmaVersion: 2022 },
    plugins: { compat: { rules: { scripts } } },
    rules: { "compat/scripts": "error" },
  },
];
