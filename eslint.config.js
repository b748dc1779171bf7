import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["web/page/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tools/site/*.js"], languageOptions: { globals: globals.node } },
];
