import path from "node:path";

export const ROOT = path.resolve(__dirname, "../..");

export interface Outputs {
  /** The static site. Nothing else may go in here, since all of it is served and exported. */
  site: string;
  cli: string;
  workbench: string;
}

/** Where a build writes: the usual places, or three folders named after `--out`. */
export function outputsFor(out?: string): Outputs {
  if (out === undefined) {
    return {
      site: path.join(ROOT, "dist"),
      cli: path.join(ROOT, "bin"),
      workbench: path.join(ROOT, ".build/workbench"),
    };
  }
  const site = path.resolve(out);
  return { site, cli: `${site}-cli`, workbench: `${site}-workbench` };
}
