import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  fstatSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import writeFileAtomic from "write-file-atomic";
import { InputError } from "../src/refusal";

const OWNER_MAY_WRITE = 0o200;
const ANYONE_MAY_WRITE = 0o222;

/** Fails before any work is done if the file could not, or may not, be written. */
export function checkWritable(file: string, force: boolean): void {
  const folder = path.dirname(file);
  if (!existsSync(folder)) throw new InputError(`${file}: the folder ${folder} does not exist`);
  if (!existsSync(file)) return;
  if (!statSync(file).isFile()) throw new InputError(`${file} is not a file`);
  if (isReadOnly(file)) throw new InputError(`${file} is read-only: choose another name`);
  if (!force) throw new InputError(`${file} exists: use --force to overwrite it`);
}

/** A rename would replace it all the same, and the system lets root write to anything. */
function isReadOnly(file: string): boolean {
  try {
    accessSync(file, constants.W_OK);
  } catch {
    return true;
  }
  return (statSync(file).mode & ANYONE_MAY_WRITE) === 0;
}

/** Also true for a link to the file, its name in another case, or "-" redirected from it. */
export function isSameFile(source: string, out: string): boolean {
  if (!existsSync(out) || (source !== "-" && !existsSync(source))) return false;
  const exact = { bigint: true } as const;
  const a = source === "-" ? fstatSync(process.stdin.fd, exact) : statSync(source, exact);
  const b = statSync(out, exact);
  return a.dev === b.dev && a.ino === b.ino;
}

/** Another program has written the file since it was read. */
export class ChangedMeanwhile extends InputError {}

export const contentOf = (file: string) => (existsSync(file) ? readFileSync(file) : undefined);

/**
 * Leaves the file whole or as it was, and no temporary file, even on Ctrl+C. A file that is
 * replaced keeps its mode and owner. `basedOn` is what it held when `content` was made from it.
 */
export function writeAtomically(
  file: string,
  content: Uint8Array | string,
  force: boolean,
  basedOn?: Buffer,
): void {
  let unlock = () => {};
  try {
    writeFileAtomic.sync(file, "", {
      // The library's own write does not notice when a full disk takes only part of the content.
      tmpfileCreated(draft) {
        chmodSync(draft, statSync(draft).mode | OWNER_MAY_WRITE);
        writeFileSync(draft, content);
        unlock = lock(file);
        checkWritable(file, force);
        if (basedOn && !contentOf(file)?.equals(basedOn)) {
          throw new ChangedMeanwhile(
            `${file} was changed meanwhile, so nothing was written: run this again`,
          );
        }
      },
    });
  } finally {
    unlock();
  }
}

/** A lock is held only from the last check to the rename, so an older one is a killed run's. */
const MAX_LOCK_MS = 5000;
const POLL_MS = 10;

function lock(file: string): () => void {
  const folder = path.join(path.dirname(file), `.${path.basename(file)}.lock`);
  for (let waited = 0; !isNewFolder(folder) && waited < MAX_LOCK_MS; waited += POLL_MS) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
  }
  return () => rmSync(folder, { recursive: true, force: true });
}

function isNewFolder(folder: string): boolean {
  try {
    mkdirSync(folder);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}
