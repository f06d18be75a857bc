import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

import { scripts, styles } from "./browser-support.js";

export default defineConfig([
  globalIgnores([".venv", "dist"]),
  {
    files: ["widgets/**/*.js", "snowtutor/**/*.js", "tests/**/*.js", "benchmarks/**/*.js"],
    extends: [js.configs.recommended],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["widgets/**/*.js", "snowtutor/**/*.js"], rules: scripts() },
  // Its button shows only if `document.fullscreenEnabled`.
  { files: ["widgets/rooms/present.js"], rules: scripts(["requestFullscreen", "exitFullscreen"]) },
  styles,
]);
