import type { Facts } from "../src/import/common/facts";
import type { Change } from "../src/import/common/fill";
import { formatOf, type Reading } from "../src/import/formats";
import type { Preview } from "../src/import/preview";
import { INPUT_TABLES } from "../src/site/input-tables";
import type { Site } from "../src/site/site";
import { howToAnswer } from "./read-source";
import { textTable } from "./text-table";

export function whyUnfilled({ fillQuestions, problem }: Preview): string | undefined {
  const open = fillQuestions.find(({ answer }) => answer === undefined);
  return open ? `${open.prompt} ${howToAnswer(open)}` : problem && `${problem}.`;
}

/** A row is named under "location", "group", "hostModel" or "owned". */
const changeToJson = ({ name, row, to }: Change) => ({
  name,
  ...(row && { [INPUT_TABLES[row.table].rangePrefix]: row.name }),
  value: to,
});

export function toJson(reading: Reading, preview: Preview, site: Site): string {
  const { fill, warnings } = preview;
  const figures = formatOf(reading).figures?.(reading, site) ?? reading;
  const fills = fill?.changes.map(changeToJson) ?? [];
  const outcome = { fills, notes: fill?.notes ?? [], unfilled: whyUnfilled(preview) };
  return JSON.stringify({ kind: reading.kind, ...figures, ...outcome, warnings }, null, 2);
}

export function toText(preview: Preview): string {
  const { facts, fill, warnings } = preview;
  const unfilled = whyUnfilled(preview);
  const outcome = [
    ...(fill?.changes ?? []).map(
      ({ name, row, to }) => `Fills ${name}=${to ?? ""}${row ? ` for ${row.name}` : ""}`,
    ),
    ...(fill?.notes ?? []),
    ...(unfilled ? [`Fills nothing yet: ${unfilled}`] : []),
    ...warnings.map((warning) => `Warning: ${warning}`),
  ];
  const parts = [
    facts && `${facts.title}: ${facts.summary}`,
    facts && facts.rows.length > 0 && toTable(facts),
    outcome.join("\n"),
  ];
  return parts.filter(Boolean).join("\n\n");
}

const cellText = (cell: string | number | null) =>
  String(typeof cell === "number" ? Number(cell.toFixed(6)) : (cell ?? "-"));

const toTable = ({ header, rows }: Facts) =>
  textTable([header, ...rows.map((row) => row.map(cellText))]);
