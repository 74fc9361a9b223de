/** Ways to make the groups' shares add up to 100%. */

import type { Draft, Row } from "./draft";
import { withEntry } from "./edits";

// As the sheet does, so that 10% + 20% + 70% is exactly 100%.
const rounded = (share: number) => Number(share.toFixed(9));

/** A share that is not valid yet counts as none. */
export const shareOf = ({ entries: { share } }: Row) => (typeof share === "number" ? share : 0);

const sharesOf = (draft: Draft) => draft.groups.map(shareOf);

export const totalShare = (draft: Draft) => rounded(sharesOf(draft).reduce((a, b) => a + b, 0));

/** What the other groups leave for this one. It is negative where they have over 100%. */
export const shareLeftFor = (draft: Draft, row: number) =>
  rounded(1 - totalShare(draft) + (sharesOf(draft)[row] ?? 0));

/** Keeps their proportions, to a tenth of a per cent. The largest takes up the rounding. */
export function withSharesScaled(draft: Draft): Draft {
  const total = totalShare(draft);
  const scaled = sharesOf(draft).map((share, _, { length }) =>
    Number((total > 0 ? share / total : 1 / length).toFixed(3)),
  );
  const largest = scaled.indexOf(Math.max(...scaled));
  const withShare = (now: Draft, share: number, row: number) =>
    withEntry(now, { table: "groups", row, field: "share" }, share);
  const nearly = scaled.reduce(withShare, draft);
  return largest < 0 ? draft : withShare(nearly, shareLeftFor(nearly, largest), largest);
}
