/** What people do to a workbook, and what it must then say. LibreOffice and the workbench both run these. */

import { exampleDesign } from "../../src/site/example-design";
import type { TableId } from "../../src/site/input-tables";
import type { Site } from "../../src/site/site";
import { columnRangeName, sheetFields } from "../../src/site/state-names";
import { newGroup } from "../../src/site/tables/groups";
import { newHostModel } from "../../src/site/tables/host-models";
import { newServer } from "../../src/site/tables/infrastructure";
import { newLocation } from "../../src/site/tables/locations";
import { areaAddress, sheetPrefix } from "../../src/workbook/address";
import type { Layout } from "../../src/workbook/layout";
import type { CellValue, SheetArea } from "../../src/workbook/plan";
import { hospitalWith } from "../design/designs";
import { referenceDesign } from "../design/reference";
import { BLADE, siteOf } from "./sites";

/** Places are like "Inputs!A5:J8". */
export type Edit =
  | [kind: "insertRows" | "deleteRows" | "deleteCells", where: string]
  | [kind: "type" | "paste", where: string, rows: CellValue[][]]
  | [kind: "move", from: string, to: string]
  | [kind: "sort", where: string, order: { column: number; descending: boolean }];

export interface Totals {
  totalUsers: number;
  totalHosts: number;
  totalPurchase?: number;
  totalCost?: number;
}

/** What the sheet says in place of an answer. */
export interface Fault {
  sheet: RegExp;
  /** Where the pane has other words for it. */
  pane?: RegExp;
  /** No figure rests on what was broken. */
  keepsTotals?: boolean;
}

export type EditCase = [title: string, edits: Edit[], expected: Totals | Fault];

export const isFault = (expected: Totals | Fault): expected is Fault => "sheet" in expected;

const addressOf = (place: SheetArea) => sheetPrefix(place.sheet) + areaAddress(place);

/** A row of a defined name, from 0. */
function rowOf(plan: Layout, name: string, row = 0) {
  const place = plan.names.get(name);
  return addressOf({ ...place, row: place.row + row, rows: 1 });
}

/** Places in an input table. Row 0 is its header, and row 1 its first entry. */
export function tableOf(plan: Layout, table: TableId) {
  const names = plan.names.get(columnRangeName(table, "name"));
  const columns = sheetFields(table).filter((field) =>
    plan.names.has(columnRangeName(table, field)),
  ).length;
  const cell = (row: number, field = "name") => rowOf(plan, columnRangeName(table, field), row);
  const rows = (first: number, last = first) =>
    addressOf({ ...names, row: names.row + first, rows: last - first + 1, columns });
  const type = (row: number, values: Record<string, CellValue>) =>
    Object.entries(values).map(([field, value]): Edit => ["type", cell(row, field), [[value]]]);
  const insert = (row: number, values: Record<string, CellValue>): Edit[] => [
    ["insertRows", rows(row)],
    ...type(row, values),
  ];
  return { cell, rows, type, insert, closingRow: names.rows - 1 };
}

const BY_NAME = { column: 0, descending: false };

export const fourLocations = () =>
  siteOf(
    [
      { name: "Leeds", users: 6000, rttMs: 1 },
      { name: "Porto", users: 1800, rttMs: 45 },
      { name: "Boston", users: 2500, rttMs: 95 },
      { name: "Pune", users: 900, rttMs: 120 },
    ],
    BLADE,
  );

// A host carries 80 users, and each location has one spare: 76 + 24 + 33 + 13 hosts. Oslo needs 39.
export const AS_BUILT = { totalUsers: 11_200, totalHosts: 146 };
const WITH_OSLO = { totalUsers: 14_200, totalHosts: 185 };
const WITHOUT_PORTO = { totalUsers: 9400, totalHosts: 122 };
const OSLO = { name: "Oslo", users: 3000, rttMs: 30 };

const RESULT_ROW_CHANGED = {
  sheet: /A row was inserted or deleted.* Undo it, or upgrade to a fresh copy/,
  pane: /A row .* on "\w+".* Undo that in Excel, or upgrade to a fresh copy/,
};
const CLOSING_ROW_LOST = { sheet: /closing row.* Undo that/ };

/** Edits of Site sizing, built from `fourLocations`. */
export function sizingEdits(plan: Layout): EditCase[] {
  const { cell, rows, type, insert, closingRow } = tableOf(plan, "locations");
  const lastRow = closingRow - 1;
  const spareRows = lastRow - 4;
  const fillSpareRows: Edit = [
    "paste",
    cell(5),
    Array.from({ length: spareRows }, (_, index) => [`Branch ${index + 1}`, 80, 20]),
  ];
  return [
    ["insert Oslo at the top", insert(1, OSLO), WITH_OSLO],
    ["insert Oslo in the middle", insert(3, OSLO), WITH_OSLO],
    ["insert Oslo after the last location", insert(5, OSLO), WITH_OSLO],
    ["insert Oslo just above the closing row", insert(closingRow, OSLO), WITH_OSLO],
    [
      "fill every spare row",
      [fillSpareRows],
      { totalUsers: 11_200 + 80 * spareRows, totalHosts: 146 + 2 * spareRows },
    ],
    [
      "insert Oslo when no row is spare",
      [fillSpareRows, ...insert(3, OSLO)],
      {
        sheet: new RegExp(`${lastRow + 1} locations are entered, and only ${lastRow} can be sized`),
        pane: /need more rows/,
      },
    ],
    [
      "type Oslo beneath the table",
      type(closingRow + 1, OSLO),
      { sheet: /Move it above the closing row/ },
    ],
    ["delete Porto's row", [["deleteRows", rows(2)]], WITHOUT_PORTO],
    ["delete the spare rows", [["deleteRows", rows(5, lastRow)]], AS_BUILT],
    [
      "delete the spare rows, then insert Oslo",
      [["deleteRows", rows(5, lastRow)], ...insert(5, OSLO)],
      WITH_OSLO,
    ],
    ["delete the closing row", [["deleteRows", rows(closingRow)]], CLOSING_ROW_LOST],
    ["cut the rows down by one", [["move", rows(1, 4), cell(2)]], AS_BUILT],
    ["cut Pune onto Porto", [["move", rows(4), cell(2)]], WITHOUT_PORTO],
    ["sort by name", [["sort", rows(1, lastRow), BY_NAME]], AS_BUILT],
    ["sort by users", [["sort", rows(1, 4), { column: 1, descending: false }]], AS_BUILT],
    ["sort with the closing row", [["sort", rows(1, closingRow), BY_NAME]], CLOSING_ROW_LOST],
    [
      "delete Porto's row on Hosts",
      [["deleteRows", rowOf(plan, "all_hosts", 1)]],
      RESULT_ROW_CHANGED,
    ],
    [
      "delete Porto's row on Zones",
      [["deleteRows", rowOf(plan, "all_name", 1)]],
      RESULT_ROW_CHANGED,
    ],
    ["insert a row on Hosts", [["insertRows", rowOf(plan, "all_hosts", 1)]], RESULT_ROW_CHANGED],
    [
      "add a Total row",
      type(5, { name: "Total", users: 11_200 }),
      { sheet: /Total looks like a total/ },
    ],
    [
      "add a Total row with an RTT",
      type(5, { name: "Total:", users: 11_200, rttMs: 65 }),
      { sheet: /Total: looks like a total/ },
    ],
    [
      "add a sum without a name",
      type(6, { users: 11_200 }),
      { sheet: /Row \d+ looks like a total/ },
    ],
    [
      "paste 5 into Growth",
      [["paste", rowOf(plan, "userGrowth"), [[5]]]],
      { sheet: /“Growth in users” is blank or wrong/, pane: /1 field to correct/ },
    ],
  ];
}

/** A value that the pane can read and the sheet's formulas cannot. */
export function untidyPastes(plan: Layout) {
  const { cell } = tableOf(plan, "locations");
  return [
    { given: "15 ms", clean: 15, where: cell(2, "rttMs"), says: /Porto \(row \d+\): RTT/ },
    { given: "Y", clean: "yes", where: cell(1, "primary"), says: /Leeds \(row \d+\): Primary/ },
    {
      given: "7.15 LTSR CU3",
      clean: "7.15",
      where: rowOf(plan, "release"),
      says: /“Product version” is blank or wrong/,
    },
  ];
}

function totalsOf(site: Site): Totals {
  const { users, hosts, purchase, cost } = referenceDesign(site).totals;
  return { totalUsers: users, totalHosts: hosts, totalPurchase: purchase, totalCost: cost };
}

export const HOSPITAL = { totalUsers: 6000, totalHosts: 111, totalPurchase: 3_875_520 };

/** Edits of Site design, built from the hospital. */
export function designEdits(plan: Layout): EditCase[] {
  const [locations, groups, hostModels, servers] = (
    ["locations", "groups", "hostModels", "infrastructure"] as const
  ).map((table) => tableOf(plan, table));
  const adding = (table: TableId, row: object, site = exampleDesign()) =>
    totalsOf({ ...site, [table]: [...site[table], row] });
  const removing = (table: TableId, name: string) => {
    const site = exampleDesign();
    return totalsOf({ ...site, [table]: site[table].filter((row) => row.name !== name) });
  };

  const typeInto = (input: string, value: CellValue): Edit => [
    "type",
    rowOf(plan, input),
    [[value]],
  ];

  const office = { name: "Hospice", users: 500, role: "office", parent: "South DC" } as const;
  const zone = { name: "West DC", users: 700, rttMs: 20, failoverTo: "North DC" };
  const group = {
    ...{ name: "Porters", share: 0.1, delivery: "session hosts", failoverShare: 1 },
    ...{ cpuWeight: 0.7, usersPerVm: 14, vcpus: 6, ramGb: 42, diskGb: 60 },
    ...{ iopsPerUser: 14, profileGb: 5, kbps: 250, hostModel: "Standard" },
  } as const;
  const percentages = { share: "10%", failoverShare: "100%" };
  const hostModel = { name: "Large", cores: 64, ramGb: 2048, price: 45_000 };
  const server = {
    ...{ name: "File server", per: "location", minimum: 2 },
    ...{ vcpus: 4, ramGb: 16, price: 2500 },
  } as const;

  return [
    [
      "insert an office at the top",
      locations.insert(1, office),
      adding("locations", newLocation({ ...office, rttMs: null })),
    ],
    ["insert a data centre", locations.insert(3, zone), adding("locations", newLocation(zone))],
    [
      "delete an office",
      [["deleteRows", locations.rows(4)]],
      removing("locations", "Northern clinics"),
    ],
    [
      "delete a data centre that offices use",
      [["deleteRows", locations.rows(2)]],
      { sheet: /\(row \d+\): .*South DC/ },
    ],
    [
      "sort every table",
      [locations, groups, hostModels, servers].map(({ rows, closingRow }): Edit => {
        return ["sort", rows(1, closingRow - 1), BY_NAME];
      }),
      HOSPITAL,
    ],
    [
      "cut every table down by one",
      [
        ["move", locations.rows(1, 7), locations.cell(2)],
        ["move", groups.rows(1, 3), groups.cell(2)],
        ["move", hostModels.rows(1, 2), hostModels.cell(2)],
        ["move", servers.rows(1, 6), servers.cell(2)],
      ],
      HOSPITAL,
    ],
    [
      "insert a group",
      [...groups.type(1, { share: "30%" }), ...groups.insert(2, { ...group, ...percentages })],
      adding(
        "groups",
        newGroup(group),
        hospitalWith({ groups: { "Office staff": { share: 0.3 } } }),
      ),
    ],
    [
      "delete a group that has a share",
      [["deleteRows", groups.rows(2)]],
      { sheet: /add up to 40%/ },
    ],
    [
      "delete a group that offices count",
      [["deleteRows", groups.rows(3)]],
      { sheet: /Radiologists/ },
    ],
    [
      "insert a host model, and use it",
      [...hostModels.insert(1, hostModel), ...groups.type(2, { hostModel: "Large" })],
      adding(
        "hostModels",
        newHostModel(hostModel),
        hospitalWith({ groups: { Clinicians: { hostModel: "Large" } } }),
      ),
    ],
    [
      "delete a host model that is in use",
      [["deleteRows", hostModels.rows(2)]],
      { sheet: /Radiologists \(row \d+\): .*Graphics/ },
    ],
    [
      "change growth, years and a price",
      [
        typeInto("yearlyGrowth", "8%"),
        typeInto("years", 12),
        ...hostModels.type(1, { price: 31_000 }),
      ],
      totalsOf(
        hospitalWith({
          inputs: { yearlyGrowth: 0.08, years: 12 },
          hostModels: { Standard: { price: 31_000 } },
        }),
      ),
    ],
    ["insert a server", servers.insert(1, server), adding("infrastructure", newServer(server))],
    ["delete a server", [["deleteRows", servers.rows(4)]], removing("infrastructure", "Gateway")],
    [
      "add a Total row",
      locations.type(8, { name: "Total", users: 6000 }),
      { sheet: /Total looks like a total/ },
    ],
    [
      "delete a row on Clusters",
      [["deleteRows", rowOf(plan, "rows_Clusters1", 1)]],
      RESULT_ROW_CHANGED,
    ],
    [
      "delete a row on Order",
      [["deleteRows", rowOf(plan, "rows_Order1", 1)]],
      { ...RESULT_ROW_CHANGED, keepsTotals: true },
    ],
  ];
}
