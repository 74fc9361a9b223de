/** Lays out the quantities that results rest on but that no result sheet shows. */

import { figures, gap, heading, workingTable } from "../../src/workbook/blocks";
import {
  LOCATIONS,
  quantityOf,
  type Block,
  type Model,
  type RowSet,
  type SheetBlueprint,
} from "../../src/workbook/blueprint";
import { NAME_WIDTH, titledSheet, widths } from "./titled-sheet";

const COLUMNS = 9;
const SPANS = { label: 3, value: 1, note: COLUMNS - 3 };

/** Quantities under a heading. */
export type Group = [title: string, names: string[]];

function groupsOf<Key>(names: string[], keyOf: (name: string) => Key): Map<Key, string[]> {
  const groups = new Map<Key, string[]>();
  for (const name of names) groups.set(keyOf(name), [...(groups.get(keyOf(name)) ?? []), name]);
  return groups;
}

/** As many tables as it takes to stay one page wide, each led by the location where there is one. */
function tablesOf(rowSet: RowSet, names: string[], model: Model): Block[] {
  const lead = rowSet === LOCATIONS && model.name ? ["name"] : [];
  return Array.from({ length: Math.ceil(names.length / COLUMNS) }, (_, index) => [
    workingTable([...lead, ...names.slice(index * COLUMNS, (index + 1) * COLUMNS)]),
    gap(),
  ]).flat();
}

function blocksOf([title, names]: Group, model: Model): Block[] {
  const byRowSet = groupsOf(names, (name) => quantityOf(model, name).per);
  const siteWide = figures(model, byRowSet.get(undefined) ?? [], SPANS, "working");
  const tables = [...byRowSet].flatMap(([rowSet, columns]) =>
    rowSet ? tablesOf(rowSet, columns, model) : [],
  );
  return [heading(title), ...siteWide, ...(siteWide.length > 0 ? [gap()] : []), ...tables];
}

export const workingsSheet = (
  name: string,
  lead: string,
  groups: Group[],
  model: Model,
): SheetBlueprint =>
  titledSheet(
    { name, lead, tab: "working" },
    [NAME_WIDTH, ...widths(COLUMNS, 15)],
    groups.flatMap((group) => blocksOf(group, model)),
  );

/** Constants first, then site-wide figures, then the columns of each row set. */
export function byKind(names: string[], model: Model): Group[] {
  const [constants, figures] = ["Constants and their sources", "Site-wide steps"];
  const groups = groupsOf(names, (name) => {
    const { per, value } = quantityOf(model, name);
    return per?.title ?? (value === undefined ? figures : constants);
  });
  const order = [constants, figures, LOCATIONS.title];
  const rank = ([title]: Group) => (order.includes(title) ? order.indexOf(title) : order.length);
  return [...groups].sort((a, b) => rank(a) - rank(b));
}
