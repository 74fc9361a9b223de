const support = (file) => `<rootDir>/tests/support/${file}`;
const folders = (...names) => names.map((name) => `<rootDir>/tests/${name}/`);

/** A worker loads the source once for all its files, which halves their time. */
const sharingModules = {
  runner: "jest-light-runner/child-process",
  testMatch: ["**/*.test.ts?(x)"],
  setupFiles: [support("load-typescript.mjs"), support("seed.ts")],
};

/** Each file loads the source afresh, in jest's sandbox. */
const isolated = {
  testMatch: ["**/*.test.ts?(x)"],
  setupFiles: [support("seed.ts")],
  // Looking up a global is slow in the sandbox. These become locals, which saves about a third.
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
};

/** The slow suites, which use Chromium, or else another spreadsheet or the OOXML validator. */
const BROWSER_FOLDERS = folders("e2e");
const SPREADSHEET_FOLDERS = folders("libreoffice", "ooxml", "univer");

module.exports = {
  maxWorkers: "100%",
  testTimeout: 400_000,
  testSequencer: support("sequencer.js"),
  // A worker closes its browser before it ends.
  workerGracefulExitTimeout: 20_000,
  openHandlesTimeout: 20_000,
  projects: [
    {
      ...sharingModules,
      displayName: "unit",
      roots: ["<rootDir>/tests"],
      testPathIgnorePatterns: [...BROWSER_FOLDERS, ...SPREADSHEET_FOLDERS, "\\.isolated\\.test\\."],
    },
    // These change the source's declarations, which no other file may see.
    {
      ...isolated,
      displayName: "unit",
      roots: ["<rootDir>/tests"],
      testMatch: ["**/*.isolated.test.ts"],
    },
    { ...sharingModules, displayName: "system", roots: SPREADSHEET_FOLDERS },
    {
      ...isolated,
      displayName: "system",
      roots: BROWSER_FOLDERS,
      testEnvironment: support("browser-environment.ts"),
    },
  ],
};
