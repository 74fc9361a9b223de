/** What each row of a table of results is about, and how a subject is found again after a change. */

import { ADDIN_FUNCTIONS } from "../../../functions/for-workbook";
import type { Site } from "../../../src/site/site";
import { nameKey } from "../../../src/site/tables/table";
import { isError, readColumn } from "../../../src/workbook/evaluation";
import { openLive } from "../../../src/workbook/excelts/evaluate";
import type { Sizes } from "../../../src/workbook/layout";
import { planWorkbook } from "../../../workbook-templates/source/build/plan-workbook";
import type { TemplateId } from "../../../workbook-templates/source/templates";

/** A row's labels, such as ["South DC", "Total"]. A spare row has none. */
export type Subject = string[];

/** The subjects of a table's rows, by the table's defined name. */
export type SubjectsOf = (table: string) => Subject[];

/** What becomes of each input row, by `nameKey`: its name afterwards, or "" if it is removed. */
export type Renames = Map<string, string>;

/** Calculated here, since the sheet's labels may be waiting for a custom function. */
export function subjectsIn(template: TemplateId, site: Site, sizes: Sizes): SubjectsOf {
  const plan = planWorkbook(template, site, { sizes });
  const { read } = openLive(plan, ADDIN_FUNCTIONS);
  const tables = plan.sheets.flatMap(({ growingTables }) => growingTables);
  const known = new Map<string, Subject[]>();
  return (table) => {
    if (!known.has(table)) known.set(table, calculate(table));
    return known.get(table) ?? [];
  };

  function calculate(table: string) {
    const keys = tables.find(({ name }) => name === table)?.keys ?? [];
    const columns = keys.map((key) =>
      readColumn(read, key).map((label) => (isError(label) ? "" : String(label))),
    );
    const labels = (columns[0] ?? []).map((_, row) => columns.map((column) => column[row] ?? ""));
    return labels.map((own, row) => {
      if (own[0] === "") return [];
      const repeats = labels.slice(0, row).filter((other) => keyOf(other) === keyOf(own)).length;
      return repeats > 0 ? [...own, `number ${repeats + 1}`] : own;
    });
  }
}

const keyOf = (subject: Subject) => subject.map(nameKey).join("\n");

export const describeSubject = (subject: Subject) => subject.join(", ");

/** Follows subjects whose labels mention input rows, as "North DC: Clinicians" mentions two. */
export class Renaming {
  private readonly mention: RegExp;

  constructor(private readonly renames: Renames) {
    const names = [...renames.keys()]
      .sort((a, b) => b.length - a.length)
      .map((name) => name.replace(/[^\p{L}\d ]/gu, escaped).replaceAll(" ", " +"));
    const anyName = names.join("|") || "(?!)";
    this.mention = new RegExp(String.raw`(?<![\p{L}\d])(?:${anyName})(?![\p{L}\d])`, "giu");
  }

  /** The subject with its new names. A removed row keeps its old one. */
  follow = (subject: Subject) =>
    subject.map((label) =>
      label.replace(this.mention, (name) => this.renames.get(nameKey(name)) || name),
    );

  isRemoved = (subject: Subject) =>
    this.mentionsIn(subject).some((name) => this.renames.get(name) === "");

  /** The subject's row among those after the change, or -1. */
  findRow(subject: Subject, rows: Subject[]): number {
    const rowOf = (wanted: Subject) => rows.findIndex((row) => keyOf(row) === keyOf(wanted));
    const row = this.isRemoved(subject) ? -1 : rowOf(this.follow(subject));
    // A label such as "VM storage" may mention a row's name by chance.
    const takenOver = [...this.renames].flatMap(([from, to]) =>
      from === nameKey(to) ? [] : nameKey(to),
    );
    const isTakenOver = this.mentionsIn(subject).some((name) => takenOver.includes(name));
    return row >= 0 || isTakenOver ? row : rowOf(subject);
  }

  private mentionsIn = (subject: Subject) =>
    subject.flatMap((label) => label.match(this.mention) ?? []).map(nameKey);
}

const escaped = (character: string) => `\\u{${character.codePointAt(0)?.toString(16)}}`;
