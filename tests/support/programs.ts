import path from "node:path";
import { outputsFor } from "../../scripts/build/outputs";
import { findProgram, notFound, programPath, type Program } from "../../scripts/find-program";

export { ROOT } from "../../scripts/build/outputs";
export { programPath };

const built = outputsFor(process.env.CTX_SIZER_DIST);

export const DIST = built.site;
export const WORKBENCH = path.resolve(process.env.CTX_SIZER_WORKBENCH ?? built.workbench);
export const CLI = path.join(built.cli, "ctx-sizer.js");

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
