import { existsSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { InputError } from "../src/refusal";

/** Fails before any work is done if the file could not, or may not, be written. */
export function checkWritable(file: string, force: boolean): void {
  const folder = path.dirname(file);
  if (!existsSync(folder)) throw new InputError(`${file}: the folder ${folder} does not exist`);
  if (!existsSync(file)) return;
  if (!statSync(file).isFile()) throw new InputError(`${file} is not a file`);
  if (!force) throw new InputError(`${file} exists: use --force to overwrite it`);
}

/** The file is either whole or as it was: it is written beside its place, then moved there. */
export function writeAtomically(file: string, content: Uint8Array | string, force: boolean): void {
  const draft = path.join(path.dirname(file), `.ctx-sizer-${process.pid}.tmp`);
  try {
    writeFileSync(draft, content, { flush: true });
    checkWritable(file, force);
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
