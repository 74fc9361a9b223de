// Univer and Fluent UI depend on packages that ship only as ES modules.
const esmOnly =
  "lodash-es|nanoid|kdbush|rbush|quickselect|uuid|franc-min|trigram-utils|n-gram|collapse-white-space";

const shared = {
  testMatch: ["**/*.test.ts?(x)"],
  setupFiles: ["<rootDir>/tests/support/seed.ts"],
  // Looking up a global is slow in jest's sandbox. These become locals, which saves about a third.
  sandboxInjectedGlobals: (
    "Array Boolean Error Infinity JSON Map Math Number Object RegExp Set String Symbol " +
    "Int32Array Uint8Array Uint16Array Uint32Array"
  ).split(" "),
  transform: {
    "\\.[mc]?[jt]sx?$": [
      "@swc/jest",
      { jsc: { target: "es2022", transform: { react: { runtime: "automatic" } } } },
    ],
  },
  transformIgnorePatterns: [`/node_modules/(?!(.*/node_modules/)?(${esmOnly})/)`],
};

const folders = (...names) => names.map((name) => `<rootDir>/tests/${name}/`);

/** The slow suites, which use Chromium, or else another spreadsheet or the OOXML validator. */
const BROWSER_FOLDERS = folders("e2e");
const SPREADSHEET_FOLDERS = folders("libreoffice", "ooxml", "univer");

module.exports = {
  maxWorkers: "100%",
  testTimeout: 400_000,
  testSequencer: "<rootDir>/tests/support/sequencer.js",
  // A worker closes its browser before it ends.
  workerGracefulExitTimeout: 20_000,
  openHandlesTimeout: 20_000,
  projects: [
    {
      ...shared,
      displayName: "unit",
      roots: ["<rootDir>/tests"],
      testPathIgnorePatterns: [...BROWSER_FOLDERS, ...SPREADSHEET_FOLDERS],
    },
    { ...shared, displayName: "system", roots: SPREADSHEET_FOLDERS },
    {
      ...shared,
      displayName: "system",
      roots: BROWSER_FOLDERS,
      testEnvironment: "<rootDir>/tests/support/browser-environment.ts",
    },
  ],
};
