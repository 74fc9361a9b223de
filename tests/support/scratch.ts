import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

/** Gives a maker of empty folders, all of which go when the test file ends. */
export function scratchFolders() {
  const made: string[] = [];
  afterAll(() => made.forEach((folder) => rmSync(folder, { recursive: true, force: true })));
  return () => {
    const folder = mkdtempSync(path.join(tmpdir(), "ctx-sizer-"));
    made.push(folder);
    return folder;
  };
}
