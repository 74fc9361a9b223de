import type { TableId } from "../../src/site/input-tables";
import { GROUP_FIELDS } from "../../src/site/tables/groups";
import { listed } from "../ui/format";
import type { Action } from "./actions";
import { titleOfRow, type Draft, type Row } from "./draft";
import { withEntry, withoutRow } from "./edits";
import { phraseOf } from "./entry-text";
import { shareOf, totalShare, withSharesScaled } from "./shares";

/** Removes a row of any table. The reducer adds what that does to the entries that name it. */
export function removalOf(draft: Draft, table: TableId, row: Row): Action {
  const text = `Removed ${titleOfRow(draft, table, row)}.`;
  const change = (now: Draft) => withoutRow(now, table, row.id);
  const others = draft.hostModels.filter((other) => other !== row);
  const heir = others.find(({ entries }) => !entries.gpus) ?? others[0];
  // Unmarked, the design would buy no hosts for its controllers and servers.
  if (table === "hostModels" && row.entries.management === true && heir) {
    const place = { table, row: draft.hostModels.indexOf(heir), field: "management" };
    return {
      type: "replace",
      change: (now) => change(withEntry(now, place, true)),
      text: `${text} ${titleOfRow(draft, table, heir)} now runs the servers.`,
    };
  }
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
  const names = listed(heirs.map((each) => titleOfRow(draft, table, each)));
  return {
    type: "replace",
    change: (now) => withSharesScaled(change(now)),
    text: `${text} Its ${share} of the users goes to ${names}.`,
  };
}
