import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["web/*.js"],
    // The last three are gl.js's.
    languageOptions: {
      globals: { ...globals.browser, importObject: "readonly", wasm_exports: "writable", wasm_memory: "writable" },
    },
  },
  { files: ["web/worker/*.js"], languageOptions: { globals: globals.serviceworker } },
  // These run in Node, and hand functions to the page.
  { ignores: ["web/"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
