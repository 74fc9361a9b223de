import type { FieldValue } from "../src/site/field";
import { FIRST_POSITION } from "../workbook-templates/source/common/input-table";
import type { RemedyRule } from "../workbook-templates/source/common/subject";
import { rowsOfRemedy } from "../workbook-templates/source/common/subject";
import type { Remedy, RemedyChange } from "../workbook-templates/source/remedy";

/** A quantity's cells, top down. A site-wide quantity has one, and a blank is null. */
export type ReadColumn = (name: string) => FieldValue[];

/** The remedies that a rule's cells offer: at most one for each location, or one for the site. */
export function readRemedies(rule: RemedyRule, column: ReadColumn): Remedy[] {
  const texts = column(rule.text);
  const { name, position } = rowsOfRemedy(rule);
  return texts.flatMap((text, index) => {
    if (typeof text !== "string") return [];
    const cell = (name: string) => {
      const cells = column(name);
      return cells[cells.length > 1 ? index : 0] ?? null;
    };
    const changes = rule.changes.flatMap((change): RemedyChange[] => {
      const value = "from" in change ? cell(change.from) : change.value;
      if (value === null || ("where" in change && change.where && !cell(change.where))) return [];
      if ("input" in change) return [{ input: change.input, value }];
      const row = Number(cell(position)) - FIRST_POSITION;
      return [
        change.table
          ? { table: change.table, row, field: change.field, value }
          : { row, field: change.field, value },
      ];
    });
    return {
      text: text.charAt(0).toUpperCase() + text.slice(1),
      mends: rule.mends,
      location: texts.length > 1 ? String(cell(name)) : null,
      step: rule.step,
      changes,
    };
  });
}
