import { readSavedState } from "../../../src/site/saved-state";
import type { Site } from "../../../src/site/site";
import { STATE_NAMES, type NamedValues } from "../../../src/site/state-names";
import type { SheetArea, WorkbookPlan } from "../../../src/workbook/plan";
import { planWorkbook } from "../../../workbook-templates/source/build/plan-workbook";
import type { TemplateId } from "../../../workbook-templates/source/templates";
import { addressOf } from "./snapshot";

/** A workbook to build, and the state that reading it back would give. */
export function planBuild(template: TemplateId, site: Site) {
  const { title, sheets, names } = planWorkbook(template, site);
  const plan: WorkbookPlan = { title, sheets, names };
  const saved = readSavedState(plannedValues(plan));
  if (!saved) throw new Error("The template has no format version.");
  return { plan, saved };
}

function plannedValues(plan: WorkbookPlan): NamedValues {
  const constants = new Map(
    plan.sheets.flatMap(({ name: sheet, cells }) =>
      cells
        .filter(({ value }) => value !== undefined)
        .map((cell) => [addressOf({ ...cell, sheet }), cell.value] as const),
    ),
  );
  const rowsOf = ({ sheet, row, column, rows, columns }: SheetArea) =>
    Array.from({ length: rows }, (_, down) =>
      Array.from(
        { length: columns },
        (_, across) =>
          constants.get(addressOf({ sheet, row: row + down, column: column + across })) ?? "",
      ),
    );
  const stored = [...plan.names].filter(([name]) => STATE_NAMES.includes(name));
  return new Map(stored.map(([name, place]) => [name, rowsOf(place)]));
}
