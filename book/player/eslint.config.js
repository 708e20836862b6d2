// `npm run lint` runs at the top of the checkout, so that it covers the host's and the theme's scripts too.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["book/player/browser/**"], languageOptions: { globals: globals.node } },
  { files: ["book/theme/**"], languageOptions: { sourceType: "script" } },
];
