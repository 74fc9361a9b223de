import { NAMESPACE } from "../../../functions/catalogue";
import product from "../../../package.json";
import { InputError } from "../../../src/refusal";
import { INPUT_TABLES, TABLE_IDS } from "../../../src/site/input-tables";
import type { Edition } from "../../../src/site/saved-state";
import { newSite, type Site } from "../../../src/site/site";
import { INPUT_NAMES } from "../../../src/site/site-inputs";
import { inputCells, tableCells } from "../../../src/site/state-cells";
import {
  COLUMN_RANGE_NAMES,
  STAMP_NAMES,
  WORKBOOK_FORMAT,
  type NamedValues,
} from "../../../src/site/state-names";
import type { Blueprint } from "../../../src/workbook/blueprint";
import { sizeCellName } from "../../../src/workbook/intact-tables";
import { layOut, type Layout, type Sizes } from "../../../src/workbook/layout";
import type { CellValue } from "../../../src/workbook/plan";
import { revisionOfPlan } from "../../../src/workbook/revision";
import { typedRowsKey } from "../common/input-table";
import type { TemplateId } from "../templates";
import { sizingBlueprint } from "./compose";
import { subjectsOf } from "./subjects";

const blueprints = new Map<string, { blueprint: Blueprint; revision: string }>();

function blueprintOf(template: TemplateId, edition: Edition) {
  const key = `${template} ${edition}`;
  let known = blueprints.get(key);
  if (!known) {
    const blueprint = sizingBlueprint(template, edition);
    const sizes = sizesFor(template, newSite(), false);
    known = {
      blueprint,
      revision: revisionOfPlan(layOut(blueprint, { sizes, namespace: NAMESPACE })),
    };
    blueprints.set(key, known);
  }
  return known;
}

/** What a workbook built today is stamped with. Any other stamp means other formulas. */
export const revisionOf = (template: TemplateId, edition: Edition) =>
  blueprintOf(template, edition).revision;

/** How many rows each growing table needs for a site, with or without spare ones. */
export const sizesFor = (template: TemplateId, site: Site, hasSpares: boolean): Sizes =>
  Object.fromEntries(
    subjectsOf(template).flatMap(({ sizes }) => Object.entries(sizes?.(site, hasSpares) ?? {})),
  );

export interface PlanOptions {
  edition?: Edition;
  /** By default, the site's rows and some spare ones. */
  sizes?: Sizes;
}

/** The `values` edition is planned with formulas too; `fillWorkbook` freezes them. */
export function planWorkbook(template: TemplateId, site: Site, options: PlanOptions = {}): Layout {
  const { edition = "addin", sizes = sizesFor(template, site, true) } = options;
  checkRoom(site, sizes);
  const plan = blankPlan(template, edition, sizes);

  const stamps: Record<string, CellValue> = {
    [STAMP_NAMES.template]: template,
    [STAMP_NAMES.edition]: edition,
    [STAMP_NAMES.formatVersion]: WORKBOOK_FORMAT,
    [STAMP_NAMES.productVersion]: product.version,
    [STAMP_NAMES.revision]: revisionOf(template, edition),
    [STAMP_NAMES.contents]: [...COLUMN_RANGE_NAMES, ...INPUT_NAMES]
      .filter((name) => plan.names.has(name))
      .join(" "),
    ...Object.fromEntries(Object.entries(sizes).map(([key, rows]) => [sizeCellName(key), rows])),
  };
  writeCells(plan, siteCells(site));
  writeCells(plan, new Map(Object.entries(stamps).map(([name, value]) => [name, [[value]]])));
  return plan;
}

/** All that a site puts in a workbook, by defined name. A column starts at its header. */
export const siteCells = (site: Site): NamedValues =>
  new Map([
    ...inputCells(site),
    ...[...tableCells(site)].map(([name, { heading = "", body }]): [string, CellValue[][]] => [
      name,
      [heading, ...body].map((value) => [value]),
    ]),
  ]);

let lastLayout: { key: string; layout: Layout } | undefined;

/** Laying out takes longer than recalculating, and most edits leave the sizes as they were. */
function blankPlan(template: TemplateId, edition: Edition, sizes: Sizes): Layout {
  const key = JSON.stringify([template, edition, sizes]);
  if (lastLayout?.key !== key) {
    const { blueprint } = blueprintOf(template, edition);
    lastLayout = { key, layout: layOut(blueprint, { sizes, namespace: NAMESPACE }) };
  }
  const { layout } = lastLayout;
  return {
    ...layout,
    sheets: layout.sheets.map((sheet) => ({ ...sheet, cells: [...sheet.cells] })),
  };
}

function checkRoom(site: Site, sizes: Sizes): void {
  for (const table of TABLE_IDS) {
    const { maxRows, noun } = INPUT_TABLES[table];
    const limit = Math.min(maxRows, sizes[typedRowsKey(table)] ?? maxRows);
    if (site[table].length <= limit) continue;
    throw new InputError(
      `There are ${site[table].length} ${noun}s, and a workbook holds up to ${limit}.`,
    );
  }
}

function writeCells(plan: Layout, ranges: NamedValues): void {
  for (const [name, rows] of ranges) {
    const place = plan.names.get(name);
    const cells = plan.sheets.find((sheet) => sheet.name === place?.sheet)?.cells;
    if (!place || !cells) continue;
    rows.forEach((values, down) =>
      values.forEach((value, across) => {
        if (value !== "")
          cells.push({ row: place.row + down, column: place.column + across, value });
      }),
    );
  }
}
