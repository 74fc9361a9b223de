/** What `size --out` puts in the workbook: everything, or only what a customer should see. */

import { NOTES } from "../../src/site/hand-over";
import type { Edition } from "../../src/site/saved-state";
import type { Site } from "../../src/site/site";
import {
  customerCopy,
  OPTIONS,
  type CopyChoices,
  type CustomerCopy,
} from "../../sizing/customer-copy";
import type { KeptOption } from "../../sizing/options/kept-options";

export interface CopyFlags extends CopyChoices {
  edition?: Edition;
}

const isHandOver = ({ edition }: CopyFlags) => edition !== undefined && edition !== "addin";

export function idleFlagWarnings(flags: CopyFlags & { out?: string; force?: boolean }): string[] {
  const idle = (given: Record<string, unknown>, needed: string) =>
    Object.keys(given)
      .filter((flag) => given[flag])
      .map((flag) => `${flag} has no effect without ${needed}.`);
  const keeping = { "--with-options": flags.withOptions, "--with-notes": flags.withNotes };
  if (flags.out === undefined) {
    return idle({ "--edition": flags.edition, ...keeping, "--force": flags.force }, "--out");
  }
  return isHandOver(flags) ? [] : idle(keeping, "--edition portable or values");
}

/** Asking for a portable or values edition hands over. Without the flag, as in an upgrade, all stays. */
export function contentsOf(site: Site, options: KeptOption[], flags: CopyFlags): CustomerCopy {
  return isHandOver(flags)
    ? customerCopy(site, options, flags)
    : { site, keptOptions: options, leftOut: [] };
}

const KEEPING_FLAGS = new Map([
  [NOTES, "--with-notes keeps it"],
  [OPTIONS, "--with-options keeps them"],
]);

export function leftOutWarnings(out: string, { leftOut }: CustomerCopy): string[] {
  const phrases = leftOut.map((phrase) =>
    KEEPING_FLAGS.has(phrase) ? `${phrase} (${KEEPING_FLAGS.get(phrase)})` : phrase,
  );
  return phrases.length > 0
    ? [`${out} is for the customer, so it leaves out ${phrases.join("; ")}.`]
    : [];
}

/** A portable workbook is easily taken for one that can be handed over. */
export function privateWarnings(
  out: string,
  edition: Edition,
  flags: CopyFlags,
  copy: CustomerCopy,
): string[] {
  if (edition === "addin" || flags.edition !== undefined) return [];
  const { leftOut } = customerCopy(copy.site, copy.keptOptions, {});
  return leftOut.length > 0
    ? [`${out} holds ${leftOut.join("; ")}. For a customer's copy, add --edition ${edition}.`]
    : [];
}
