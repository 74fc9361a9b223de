/** All that can be ordered, in one list: host models, the controller, servers, then storage. */

import type { Model, RowSet } from "../../../../src/workbook/blueprint";
import {
  figure,
  firstOf,
  onlyIf,
  sentence,
  text,
  type Formula,
} from "../../../../src/workbook/formula";
import { constant, rowIn, siteWide } from "../../../../src/workbook/quantities";
import { columnWhere, WHOLE_NUMBER } from "../../common/vocabulary";
import { lookUp, MODELS, orZero, SERVERS } from "../rows";

export const ITEMS: RowSet = { title: "Per item", size: "items", labelColumn: "itemName" };

const KINDS = ["host", "controller", "server", "VM storage", "profile storage", "total"] as const;
type Kind = (typeof KINDS)[number];

/** The kinds that have one item each, and not one for each row of a table. */
export const FIXED_ITEMS = KINDS.filter((kind) => kind !== "host" && kind !== "server").length;

/** One formula for each kind of item, chosen by a cell that holds the kind's number. */
export const byKind = (kind: Formula, formulas: Record<Kind, Formula>) =>
  `CHOOSE(${kind},${KINDS.map((each) => formulas[each]).join(",")})`;

export const kindNumber = (kind: Kind) => KINDS.indexOf(kind) + 1;

export const whereItem = columnWhere("[.row]<=[itemCount]", ITEMS);
const ofModel = (column: string) => lookUp(column, "[itemModel]");
const ofServer = (column: string) => lookUp(column, "[itemServer]");
const blankOr = (input: string) => `IF([${input}]="","",[${input}])`;
const NONE = { host: "0", "VM storage": "0", "profile storage": "0", total: "0" };

export const ITEM_RULES: Model = {
  controllerRamGb: constant("RAM of a controller, GB", 8, "Assumption."),
  modelSpecification: columnWhere("[modelIsValid]", MODELS)(
    "Specification",
    `${onlyIf('[model_cpu]<>""', '[model_cpu]&", "')}&${sentence`${"[model_cores]"} cores, ${figure("[model_ramGb]")} GB`}&${onlyIf("N([model_gpus])>0", sentence`, ${"[model_gpus]"} × ${"N([model_gpuGb])"} GB GPU`)}`,
  ),
  serverSpecification: columnWhere("[serverIsValid]", SERVERS)(
    "Specification",
    `${onlyIf('[server_vcpus]<>""', sentence`${"[server_vcpus]"} vCPUs`)}&${onlyIf('AND([server_vcpus]<>"",[server_ramGb]<>"")', '", "')}&${onlyIf('[server_ramGb]<>""', sentence`${"[server_ramGb]"} GB`)}`,
  ),

  itemCount: siteWide(
    "Items",
    `IF([designIsValid],[modelCount]+[serverCount]+${FIXED_ITEMS},0)`,
    WHOLE_NUMBER,
  ),
  itemKind: whereItem(
    `Kind: ${KINDS.map((kind, index) => `${index + 1} ${kind}`).join(", ")}`,
    firstOf(
      ["[.row]<=[modelCount]", String(kindNumber("host"))],
      ["[.row]=[modelCount]+1", String(kindNumber("controller"))],
      ["[.row]<=[modelCount]+1+[serverCount]", String(kindNumber("server"))],
      `${KINDS.length}-([itemCount]-[.row])`,
    ),
    orZero,
  ),
  itemModel: whereItem("Row of its host model", "MIN([.row],[modelCount])", rowIn(MODELS)),
  itemServer: whereItem("Row of its server", "[.row]-[modelCount]-1", rowIn(SERVERS)),
  itemName: whereItem(
    "Item",
    byKind("[itemKind]", {
      host: `${ofModel("modelName")}&" host"`,
      controller: '"Delivery Controller"',
      server: ofServer("serverName"),
      "VM storage": '"VM storage"',
      "profile storage": '"Profile storage"',
      total: '"Total"',
    }),
  ),
  itemSpecification: whereItem(
    "Specification",
    byKind("[itemKind]", {
      host: ofModel("modelSpecification"),
      controller: sentence`${"[controllerVcpus]"} vCPUs, ${"[controllerRamGb]"} GB`,
      server: ofServer("serverSpecification"),
      "VM storage": text("TB, usable, before deduplication"),
      "profile storage": text("TB, usable, before deduplication"),
      total: '""',
    }),
  ),
  itemPrice: whereItem(
    "Unit price",
    byKind("[itemKind]", {
      host: ofModel("model_price"),
      controller: blankOr("controllerPrice"),
      server: ofServer("server_price"),
      "VM storage": blankOr("storagePricePerTb"),
      "profile storage": blankOr("storagePricePerTb"),
      total: '""',
    }),
    { format: "#,##0.00" },
  ),
  itemVcpus: whereItem(
    "vCPUs of a server",
    byKind("[itemKind]", {
      ...NONE,
      controller: "[controllerVcpus]",
      server: `N(${ofServer("server_vcpus")})`,
    }),
    WHOLE_NUMBER,
  ),
  itemRamGb: whereItem(
    "RAM of a server, GB",
    byKind("[itemKind]", {
      ...NONE,
      controller: "[controllerRamGb]",
      server: `N(${ofServer("server_ramGb")})`,
    }),
    WHOLE_NUMBER,
  ),
};
