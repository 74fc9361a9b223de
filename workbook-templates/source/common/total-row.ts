/** A row that adds up the others would double the site. */

import type { Model } from "../../../src/workbook/blueprint";
import { sentence, text } from "../../../src/workbook/formula";
import { ruleName, type TableRules } from "./input-table";
import { flagged, type Finding } from "./subject";
import { anyOf, flagRows, type NamedRows } from "./vocabulary";

const TOTAL_WORDS = [
  ...["total", "totals", "grand total", "subtotal", "sum", "total users", "all locations"],
  ...["summe", "gesamt", "totaal", "totale", "somme", "suma"],
];

const TOTAL_STEMS = ["total", "gesamt", " sum ", " summe ", " all ", " alle ", " overall "];

export function totalRowRules({ prefix, cellPrefix }: TableRules, rows: NamedRows): Model {
  const users = `${cellPrefix}_users`;
  const word = `"|"&SUBSTITUTE([${ruleName(prefix, "nameKey")}],":","")&"|"`;
  const isNamedTotal = `ISNUMBER(FIND(${word},${text(`|${TOTAL_WORDS.join("|")}|`)}))`;
  const equalsTheRest = `AND(N([${users}])>0,2*N([${users}])=SUM([${users}:]),[${cellPrefix}Count]>2)`;
  // A real location may equal the rest by chance, so its name must suggest a total too.
  const name = `[${ruleName(prefix, "nameKey")}]`;
  const isUnlikeTheRest = anyOf([
    `TRIM([${cellPrefix}_name])=""`,
    ...TOTAL_STEMS.map((stem) => `ISNUMBER(FIND(${text(stem)}," "&${name}&" "))`),
  ]);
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
      sentence`${names} looks like a total of the other rows, and would count everyone twice. Delete it. If it is a location, give it its own name.`,
  ),
  withholds: true,
};
