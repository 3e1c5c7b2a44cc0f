import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { ignores: ["static/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["static/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
];
