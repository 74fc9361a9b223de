// Univer and Fluent UI depend on packages that ship only as ES modules.
const esmOnly =
  "lodash-es|nanoid|kdbush|rbush|quickselect|uuid|franc-min|trigram-utils|n-gram|collapse-white-space";

module.exports = {
  roots: ["<rootDir>/tests"],
  testMatch: ["**/*.test.ts?(x)"],
  testTimeout: 120_000,
  setupFiles: ["<rootDir>/tests/support/seed.ts"],
  transform: {
    "\\.[mc]?[jt]sx?$": [
      "@swc/jest",
      { jsc: { target: "es2022", transform: { react: { runtime: "automatic" } } } },
    ],
  },
  transformIgnorePatterns: [`/node_modules/(?!(.*/node_modules/)?(${esmOnly})/)`],
};
