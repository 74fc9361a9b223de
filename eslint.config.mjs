import js from "@eslint/js";
import officeAddins from "eslint-plugin-office-addins";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import { builtinModules } from "node:module";
import tseslint from "typescript-eslint";
import { oneWayImports } from "./scripts/lint/one-way-imports.mjs";

const within = (parent, mayImport) =>
  Object.fromEntries(
    Object.entries(mayImport).map(([folder, others]) => [
      `${parent}/${folder}`,
      others.map((other) => `${parent}/${other}`),
    ]),
  );

/** The only sibling folders that each of these may import. Deeper down, any cycle is an error. */
const MAY_IMPORT = {
  src: [],
  // It knows nothing about Citrix.
  "src/workbook": [],
  functions: ["src"],
  "workbook-templates": ["functions", "src"],
  ...within("workbook-templates/source", {
    common: [],
    brokering: ["common"],
    storage: ["common"],
    sheets: ["common"],
    // The two models never import each other.
    quick: ["brokering", "storage", "common"],
    design: ["brokering", "storage", "common"],
  }),
  sizing: ["workbook-templates", "functions", "src"],
  taskpane: ["sizing", "workbook-templates", "functions", "src"],
  cli: ["sizing", "workbook-templates", "functions", "src"],
  scripts: ["cli", "taskpane", "sizing", "workbook-templates", "functions", "src"],
  workbench: ["scripts", "cli", "functions", "src"],
};

const SHIPPED_FOLDERS = ["src", "functions", "workbook-templates", "sizing", "taskpane", "cli"];

const EXCELTS = {
  group: ["@cj-tech-master/excelts*"],
  message: "Import excelts in src/workbook/excelts/ only.",
};
const USER_INTERFACE = {
  group: ["react", "react-dom", "@fluentui/*", "chart.js"],
  message: "User interface code belongs in taskpane/.",
};
const NODE = {
  regex: `^(node:|(${builtinModules.join("|")})$)`,
  message: "This code also runs in a browser.",
};
const forbidImports = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });

const because = (message, names) => names.map((name) => ({ name, message }));
const OFFICE = because("Call Office.js in taskpane/excel/ only.", [
  "Office",
  "Excel",
  "OfficeExtension",
  "OfficeRuntime",
]);
const REGISTRATION = because("Only functions/excel.ts knows Excel.", ["CustomFunctions"]);
const DOM = because("This code also runs without a page.", ["window", "document", "localStorage"]);
const DIALOGS = because("office.js makes this throw.", ["alert", "confirm", "prompt", "history"]);
const forbidGlobals = (...lists) => ({ "no-restricted-globals": ["error", ...lists.flat()] });

export default defineConfig(
  globalIgnores(["dist", "bin", ".build", "coverage"]),
  js.configs.recommended,
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: ["tests/**"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { eqeqeq: ["error", "smart"], "@typescript-eslint/no-non-null-assertion": "error" },
  },
  {
    files: ["tests/**/*.{ts,tsx}"],
    extends: [tseslint.configs.recommended],
    rules: { "@typescript-eslint/no-explicit-any": "off" },
  },
  {
    files: ["**/*.{ts,tsx}"],
    rules: {
      "@typescript-eslint/no-unused-vars": [
        "error",
        { argsIgnorePattern: "^_", ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: Object.keys(MAY_IMPORT).map((folder) => `${folder}/**/*.{ts,tsx,mjs}`),
    plugins: { layers: { rules: { "one-way-imports": oneWayImports } } },
    rules: {
      "layers/one-way-imports": ["error", { root: import.meta.dirname, mayImport: MAY_IMPORT }],
    },
  },
  {
    files: SHIPPED_FOLDERS.map((folder) => `${folder}/**/*.{ts,tsx}`),
    rules: {
      ...forbidImports(EXCELTS, USER_INTERFACE),
      ...forbidGlobals(OFFICE, REGISTRATION, DOM),
    },
  },
  { files: ["{src,functions}/**/*.ts"], rules: forbidImports(EXCELTS, USER_INTERFACE, NODE) },
  { files: ["src/workbook/excelts/**/*.ts"], rules: forbidImports(USER_INTERFACE, NODE) },
  { files: ["functions/excel.ts"], rules: forbidGlobals(OFFICE, DOM) },
  {
    files: ["taskpane/**/*.{ts,tsx}"],
    extends: [reactHooks.configs.flat.recommended],
    rules: { ...forbidImports(EXCELTS, NODE), ...forbidGlobals(OFFICE, REGISTRATION, DIALOGS) },
  },
  {
    files: ["taskpane/excel/**/*.{ts,tsx}"],
    plugins: { "office-addins": officeAddins },
    rules: {
      ...forbidGlobals(REGISTRATION, DIALOGS),
      ...Object.fromEntries(
        Object.keys(officeAddins.rules).map((rule) => [`office-addins/${rule}`, "error"]),
      ),
    },
  },
);
