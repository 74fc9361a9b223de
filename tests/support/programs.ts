import path from "node:path";
import { outputsFor } from "../../scripts/build/outputs";
import { findProgram, PROGRAMS, type Program } from "../../scripts/find-program";

export { ROOT } from "../../scripts/build/outputs";
export { findProgram };

const built = outputsFor(process.env.CTX_SIZER_DIST);

export const DIST = built.site;
export const WORKBENCH = path.resolve(process.env.CTX_SIZER_WORKBENCH ?? built.workbench);
export const CLI = path.join(built.cli, "ctx-sizer.js");

/** The full path of a program that the enclosing `describeWith` has found. */
export function programPath(program: Program): string {
  const found = findProgram(program);
  if (found === undefined) throw new Error(missing(program));
  return found;
}

/**
 * `describeWith("chromium")("the pane", () => …)` is `describe` where the program is installed.
 * Elsewhere it skips with a notice, but fails in CI, where a skipped suite would go unseen.
 */
export function describeWith(...programs: Program[]) {
  const absent = programs.find((program) => findProgram(program) === undefined);
  return (name: string, suite: () => void) => {
    if (absent === undefined) return describe(name, suite);
    if (process.env.CI) return test(name, () => void programPath(absent));
    process.stderr.write(`SKIPPED "${name}": ${missing(absent)}\n`);
    return test.skip(name, () => {});
  };
}

const missing = (program: Program) =>
  `${program} was not found. Install ${PROGRAMS[program].install}, or set ${PROGRAMS[program].variable} to its path.`;
