import path from "node:path";
import { buildForDevelopment } from "../../scripts/build/development";
import { TABLE_IDS } from "../../src/site/input-tables";
import type { Site } from "../../src/site/site";
import { columnRangeName } from "../../src/site/state-names";
import { sizeCellName } from "../../src/workbook/intact-tables";
import type { ExcelPort } from "../../taskpane/excel/port";
import type { Conditions } from "../../workbench/host/conditions";
import { typedRowsKey } from "../../workbook-templates/source/common/input-table";
import { planWorkbook, sizesFor } from "../../workbook-templates/source/build/plan-workbook";
import { readResult } from "../../sizing/read-result";
import { sizeSite } from "../../sizing/size-site";
import type { TemplateId } from "../../workbook-templates/source/templates";
import { scratchFolders } from "./scratch";
import { useWorkbench, type Workbench } from "./workbench";

declare global {
  interface Window {
    port: Promise<ExcelPort>;
  }
}

/** Like `useWorkbench`, with a pane that has no wizard: the test calls the port in its place. */
export function useExcelPort() {
  const scratch = scratchFolders();
  // By the names under which the page asks for them.
  const entries = {
    taskpane: "./tests/support/port-page.ts",
    "sync.worker": "./taskpane/excel/sync/sync.worker.ts",
  };
  let folder: string;
  beforeAll(async () => {
    folder = scratch();
    await buildForDevelopment({ entries, folder, platform: "browser" });
  });

  const openWorkbench = useWorkbench(async (page) => {
    for (const script of Object.keys(entries).map((name) => `${name}.js`)) {
      const file = path.join(folder, script);
      await page.route(`**/${script}`, (route) => route.fulfill({ path: file }));
    }
  });

  return async (conditions: Partial<Conditions> = {}) => {
    const workbench = await openWorkbench(conditions);
    const method =
      (name: string) =>
      (...args: unknown[]) =>
        callPort(workbench, name, args);
    const excel = Object.fromEntries(METHODS.map((name) => [name, method(name)]));
    return {
      workbench,
      excel: excel as Record<(typeof METHODS)[number], (...args) => Promise<any>>,
    };
  };
}

const METHODS = [
  "open",
  "build",
  "update",
  "readSavedResults",
  "discardUnfinished",
  "createWorkbook",
  "readSelection",
  "insertFormula",
  "explainSelection",
  "repairFormulas",
  "theme",
] as const;

async function callPort(workbench: Workbench, name: string, args: unknown[]) {
  const { value, failure } = await workbench.pane.evaluate(
    async (call) => {
      try {
        const value = await (await window.port)[call.name](...call.args);
        return { value: value instanceof Map ? Object.fromEntries(value) : value };
      } catch (error) {
        if (error.name !== "ExcelFailure") throw error;
        return { failure: error.message };
      }
    },
    { name, args },
  );
  if (failure) throw new Error(failure);
  return value;
}

/** The address of a cell in a named range's row, from 0, and optionally in another column. */
export async function cellIn(workbench: Workbench, name: string, row: number, column?: string) {
  const address = await workbench.page.evaluate((at) => window.workbench.range(at).address, name);
  return address.replace(
    /!([A-Z]+)(\d+).*/,
    (_, own: string, top: string) => `!${column ?? own}${Number(top) + row}`,
  );
}

const rounded = (result: unknown) =>
  JSON.parse(
    JSON.stringify(result, (_, value) =>
      typeof value === "number" ? Number(value.toPrecision(9)) : value,
    ),
  );

/** Every decision and figure that the grid shows is what the pane's own engine gives for `site`. */
export async function expectSheetsToSize(workbench: Workbench, template: TemplateId, site: Site) {
  const sizes = sizesFor(template, site, true);
  for (const key of Object.keys(sizes))
    sizes[key] = Number(await workbench.value(sizeCellName(key)));
  for (const table of TABLE_IDS.filter((id) => typedRowsKey(id) in sizes)) {
    const withHeaderAndClosingRow = await workbench.values(columnRangeName(table, "name"));
    sizes[typedRowsKey(table)] = withHeaderAndClosingRow.length - 2;
  }
  const plan = planWorkbook(template, site, { sizes });
  const shown = new Map<string, unknown[][]>();
  for (const { name } of plan.sheets) shown.set(name, await workbench.values(name));
  const cellAt = (sheet, row, column) => shown.get(sheet)[row]?.[column] ?? "";
  expect(rounded(readResult(template, site, plan, cellAt as any))).toEqual(
    rounded(sizeSite(template, site)),
  );
}
