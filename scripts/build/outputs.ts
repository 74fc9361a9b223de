import path from "node:path";

export const ROOT = path.resolve(__dirname, "../..");

/** The static site. Nothing else may go in here, since all of it is served and exported. */
export const DIST = path.join(ROOT, "dist");
export const CLI = path.join(ROOT, "bin/ctx-sizer.js");
export const WORKBENCH = path.join(ROOT, ".build/workbench");
