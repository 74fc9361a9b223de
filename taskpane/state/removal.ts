import type { TableId } from "../../src/site/input-tables";
import { GROUP_FIELDS } from "../../src/site/tables/groups";
import { listed } from "../ui/format";
import type { Action } from "./actions";
import { titleOfRow, type Draft, type Row } from "./draft";
import { withoutRow } from "./edits";
import { phraseOf } from "./entry-text";
import { shareOf, totalShare, withSharesScaled } from "./shares";

/** Removes a row of any table. The reducer adds what that does to the entries that name it. */
export function removalOf(draft: Draft, table: TableId, row: Row): Action {
  const text = `Removed ${titleOfRow(draft, table, row)}.`;
  const change = (now: Draft) => withoutRow(now, table, row.id);
  if (table !== "groups" || shareOf(row) === 0 || totalShare(draft) !== 1) {
    return { type: "replace", change, text };
  }

  // A group at 0% was meant to have no users but those counted for it.
  const heirs = draft.groups.filter((other) => other !== row && shareOf(other) > 0);
  const share = phraseOf(GROUP_FIELDS.share, shareOf(row));
  if (heirs.length === 0) {
    const advice = `No other group has a share, so choose which takes its ${share}.`;
    return { type: "replace", change, intent: "warning", text: `${text} ${advice}` };
  }
  const names = listed(heirs.map((heir) => titleOfRow(draft, table, heir)));
  return {
    type: "replace",
    change: (now) => withSharesScaled(change(now)),
    text: `${text} Its ${share} of the users goes to ${names}.`,
  };
}
