import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    languageOptions: { sourceType: "script" },
    // tsc knows the browser's globals and Node's, and reports undefined names.
    rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" },
  },
];
