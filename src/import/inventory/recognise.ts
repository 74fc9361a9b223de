/** Finds an inventory in a table, or among a workbook's sheets. */

import { InputError } from "../../refusal";
import { sum } from "../common/numbers";
import { headerKey, type Table } from "../common/table";
import { joinTabs, type Estate } from "./estate";
import { readTab } from "./read";
import { fitTabs, hasColumns, type FoundTab } from "./tabs";
import { TOOLS, type Side } from "./tools";

export interface Sheet {
  name: string;
  /** Unpacks the sheet. */
  table(): Table;
}

const best = <T extends { fit: number }>(found: T[]) => found.sort((a, b) => b.fit - a.fit)[0];

/** `tables` are ways to split the same text. */
export function findInventoryTab(tables: Table[]): (() => Estate) | undefined {
  const found = best(tables.flatMap((table) => fitTabs(table)));
  return found && (() => readTab(found));
}

/** Such as vDisk or vCPU, or a tab that was trimmed too far. */
export const findSizelessHeader = ({ head }: Table) =>
  head.find(
    (row) =>
      hasColumns(row, "vms", [["name"], ["power"]]) ||
      hasColumns(row, "hosts", [["name"], ["cpu"]]),
  );

export function refuseSizelessTab(): never {
  const sheets = TOOLS.map(
    ({ name, vms, hosts }) => `${vms[0]?.sheet} and ${hosts[0]?.sheet} of ${name}`,
  );
  throw new InputError(
    `this tab of an inventory lacks the sizes: give ${sheets.join(", ")}, with their columns of CPUs or cores, and memory`,
  );
}

const isCalled = (sheet: Sheet, name: string) =>
  headerKey(sheet.name).replace(/^(rvtools)?tab/, "") === headerKey(name);

const TAB_NAMES = TOOLS.flatMap(({ vms, hosts }) => [...vms, ...hosts].map(({ sheet }) => sheet));

/** The tool is the one whose headings fit best. A renamed sheet is found if no other is like it. */
export function findInventorySheets(sheets: Sheet[]) {
  const tableNamed = (name: string) => sheets.find((sheet) => isCalled(sheet, name))?.table();
  const isSearched = (sheet: Sheet) =>
    TAB_NAMES.some((name) => isCalled(sheet, name)) ||
    !TOOLS.some(({ otherSheets }) => otherSheets.test(sheet.name.trim()));
  const all = sheets
    .filter(isSearched)
    .flatMap((sheet) => fitTabs(sheet.table(), tableNamed).map((found) => ({ ...found, sheet })));

  const chosen = best(
    TOOLS.map((tool) => {
      const pick = (side: Side) => {
        const fitting = all.filter((found) => found.tool === tool && found.side === side);
        const named = tool[side].flatMap((tab) =>
          fitting.filter((found) => found.tab === tab && isCalled(found.sheet, tab.sheet)),
        );
        const isAlone = new Set(fitting.map(({ sheet }) => sheet)).size === 1;
        return (named.length > 0 || !isAlone ? named : fitting).slice(0, 1);
      };
      const tabs = [...pick("vms"), ...pick("hosts")];
      return { tool, tabs, fit: sum(tabs.map(({ fit }: FoundTab) => fit + 1)) };
    }),
  );
  if (!chosen?.tabs[0]) return { otherSheets: sheets };
  const { tool, tabs } = chosen;
  const isUsed = (sheet: Sheet) => tabs.some((found) => found.sheet === sheet);
  return {
    inventory: {
      name: tabs.map(({ sheet }) => sheet.name).join(" and "),
      read: () => joinTabs(tool.kind, tabs.map(readTab)),
    },
    otherSheets: sheets.filter(
      (sheet) => !isUsed(sheet) && !tool.otherSheets.test(sheet.name.trim()),
    ),
  };
}
