/** What `size --out` may replace. */

import { readFileSync, statSync } from "node:fs";
import { MAX_BYTES } from "../../src/import/common/limit";
import { InputError } from "../../src/refusal";
import { STAMP_NAMES } from "../../src/site/state-names";
import { readXlsx } from "../../src/workbook/excelts/read-xlsx";
import { checkWritable } from "../write-file";
import type { WorkbookReview } from "./saved-workbook";

/** Fails before any work is done. */
export function checkOutput(out: string, force: boolean): void {
  // Also keeps --force from replacing a .csv list with a workbook.
  if (!/\.xlsx$/i.test(out)) throw new InputError(`--out ${out}: the name must end in .xlsx`);
  // Any other workbook may be a location list, even one with a fault that keeps us from reading it.
  if (isOtherWorkbook(out)) {
    throw new InputError(
      `--out ${out}: this workbook was not made by CTX Sizer and may be a location list, so it is never overwritten: choose another name`,
    );
  }
  checkWritable(out, force);
}

function isOtherWorkbook(file: string): boolean {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
  const bytes = readFileSync(file);
  try {
    return !readXlsx(bytes, MAX_BYTES).names.has(STAMP_NAMES.formatVersion);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // A workbook with a password is a compound file, and one that is too large is still a zip.
    return /^(PK|\xd0\xcf)/.test(bytes.toString("latin1", 0, 2));
  }
}

/**
 * The file that was read may be replaced only if it holds nothing that is known to be lost.
 * `dropped` is what the flags would leave out of the new workbook.
 */
export function checkReplaceable(
  out: string,
  review: WorkbookReview | undefined,
  dropped: string[],
): void {
  const refuse = (reason: string) => new InputError(`--out ${out}: ${reason}: choose another name`);
  if (!review) throw refuse("this is the file that is being read");
  if (review.isOlder) throw refuse("an upgrade never replaces the older workbook");
  const [lost] = [...dropped, ...review.additions];
  if (lost !== undefined) throw refuse(`replacing it would lose ${lost}`);
  if (review.changes.length > 0)
    throw refuse("it seems to have changed formulas, which would be lost");
}
