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
    plugins: { compat: { rules: { scripts } } },
    rules: { "compat/scripts": "error" },
  },
];
