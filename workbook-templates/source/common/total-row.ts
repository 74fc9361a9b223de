/** A row that adds up the others would double the site. */

import type { Model } from "../../../src/workbook/blueprint";
import { sentence, text } from "../../../src/workbook/formula";
import { ruleName, type TableRules } from "./input-table";
import { flagged, type Finding } from "./subject";
import { flagRows, type NamedRows } from "./vocabulary";

const TOTAL_WORDS = [
  ...["total", "totals", "grand total", "subtotal", "sum", "total users", "all locations"],
  ...["summe", "gesamt", "totaal", "totale", "somme", "suma"],
];

export function totalRowRules({ prefix, cellPrefix }: TableRules, rows: NamedRows): Model {
  const [users, rtt] = [`${cellPrefix}_users`, `${cellPrefix}_rttMs`];
  const word = `"|"&SUBSTITUTE([${ruleName(prefix, "nameKey")}],":","")&"|"`;
  const isNamedTotal = `ISNUMBER(FIND(${word},${text(`|${TOTAL_WORDS.join("|")}|`)}))`;
  const equalsTheRest = `AND(N([${users}])>0,2*N([${users}])=SUM([${users}:]),[${cellPrefix}Count]>2)`;
  // A real location may equal the rest by chance, but it has a name and an RTT like the others.
  const isUnlikeTheRest = `OR([${cellPrefix}_name]="",AND([${rtt}]="",COUNT([${rtt}:])=[${cellPrefix}Count]-1))`;
  return flagRows(
    "totalRow",
    "Looks like a total",
    `[${ruleName(prefix, "isUsed")}]`,
    `OR(${isNamedTotal},AND(${equalsTheRest},${isUnlikeTheRest}))`,
    rows,
  );
}

export const totalRowCheck: Finding = {
  ...flagged(
    "totalRow",
    "No row is a total",
    (names) =>
      sentence`${names} looks like a total of the other rows, and would count everyone twice. Delete it. If it is a location, give it its own name and its RTT.`,
  ),
  withholds: true,
};
