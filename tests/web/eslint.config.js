import js from "@eslint/js";

export default [
  js.configs.recommended,
  // The type checker knows every name, and the page's scripts share one scope.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["runtime/**"],
    languageOptions: { sourceType: "script" },
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
  },
];
