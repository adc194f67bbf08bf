import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "dist/"] },
  js.configs.recommended,
  { files: ["assets/web/**"], languageOptions: { globals: globals.browser } },
  // The checks also have functions that run in the page.
  { files: ["scripts/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
