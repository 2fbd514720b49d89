// Scripts use only what the browsers in package.json have.
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";
import globals from "globals";

const message = "Too new for the browsers in package.json. See older-phones.js.";
// The plugins know a method only by its owner's name, which an element's variable does not tell.
const NEWER_MEMBERS = `
  replaceChildren requestSubmit submitter inert popover showModal showPicker showPopover checkVisibility
  ariaBusy ariaLabel ariaPressed ariaDisabled randomUUID locks getAnimations`;
const NEWER_SELECTORS = String.raw`/:(is|has|where)\(|:not\([^)]*,|:focus-visible/`;
const NEWER_USES = [
  "CallExpression[callee.property.name=addEventListener] > ObjectExpression > Property[key.name=signal]",
  "CallExpression[callee.name=addEventListener] > ObjectExpression > Property[key.name=signal]",
  "NewExpression[callee.name=FormData][arguments.length=2]",
  "NewExpression[callee.name=EventTarget], ClassDeclaration[superClass.name=EventTarget]",
  "CallExpression[callee.object.callee.property.name=/^(keys|values|entries)$/][callee.object.arguments.length=0]" +
    "[callee.property.name=/^(map|filter|find|some|every|toArray)$/]",
  `Literal[value=${NEWER_SELECTORS}]`,
  `TemplateElement[value.raw=${NEWER_SELECTORS}]`,
];
const { rules: afterEs2020 } = esx.configs["flat/restrict-to-es2020"];

export default [
  js.configs.recommended,
  compat.configs["flat/recommended"],
  {
    plugins: { "es-x": esx },
    languageOptions: { ecmaVersion: 2020, globals: globals.browser },
    // Without it, `a.at()` passes unless `a` is plainly an array.
    settings: { "es-x": { aggressive: true } },
    rules: {
      // Iterators' and sets' new methods are named like those that arrays always had.
      ...Object.fromEntries(Object.entries(afterEs2020).filter(([name]) => !name.includes("iterator-prototype"))),
      // Of ES2020 and before, but not in Safari 13.1.
      "es-x/no-bigint": "error",
      "es-x/no-export-ns-from": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
      "no-restricted-properties": ["error", ...NEWER_MEMBERS.trim().split(/\s+/).map((property) => ({ property, message }))],
      "no-restricted-syntax": ["error", ...NEWER_USES.map((selector) => ({ selector, message }))],
      "no-unused-vars": ["error", { ignoreRestSiblings: true }],
    },
  },
  { files: ["**/service-worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
];
