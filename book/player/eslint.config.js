// `npm run lint` runs in book/, so that it covers the theme's scripts too.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["player/browser/**"], languageOptions: { globals: globals.node } },
  { files: ["theme/**"], languageOptions: { sourceType: "script" } },
];
