import { findProgram, notFound, programPath, type Program } from "../../scripts/find-program";

export { CLI, DIST, ROOT } from "../../scripts/build/outputs";
export { programPath };

/**
 * `describeWith("chromium")("the pane", () => …)` is `describe` where the program is installed.
 * Elsewhere it skips with a notice, but fails in CI, where a skipped suite would go unseen.
 */
export function describeWith(...programs: Program[]) {
  const absent = programs.find((program) => findProgram(program) === undefined);
  return (name: string, suite: () => void) => {
    if (absent === undefined) return describe(name, suite);
    if (process.env.CI) return test(name, () => Promise.reject(new Error(notFound(absent))));
    process.stderr.write(`SKIPPED "${name}": ${notFound(absent)}\n`);
    return test.skip(name, () => {});
  };
}
