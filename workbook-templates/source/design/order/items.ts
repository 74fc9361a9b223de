/** All that can be ordered, in one list: host models, the controller, servers, then storage. */

import type { Model, RowSet } from "../../../../src/workbook/blueprint";
import { figure, onlyIf, sentence, text, type Formula } from "../../../../src/workbook/formula";
import { columnWhere } from "../../common/vocabulary";
import { lookUp } from "../joins";
import { kindedList } from "../kinded-list";
import { blankOr } from "../money";
import { MODELS, SERVERS } from "../rows";

export const ITEMS: RowSet = { title: "Per item", size: "items", labelColumn: "itemName" };

export const items = kindedList("item", ITEMS, {
  host: "[modelCount]",
  controller: "1",
  server: "[serverCount]",
  "VM storage": "1",
  "profile storage": "1",
  total: "1",
});

export const isTotal = (kind: Formula) => `${kind}=${items.numberOf("total")}`;

const ofModel = (column: string) => lookUp(column, "[itemModel]");
const ofServer = (column: string) => lookUp(column, "[itemServer]");
export const ITEM_RULES: Model = {
  modelSpecification: columnWhere("[modelIsValid]", MODELS)(
    "Specification",
    `${onlyIf('[model_cpu]<>""', '[model_cpu]&", "')}&${sentence`${"[model_cores]"} cores, ${figure("[model_ramGb]")} GB`}&${onlyIf("N([model_gpus])>0", sentence`, ${"[model_gpus]"} × ${"N([model_gpuGb])"} GB GPU`)}`,
  ),
  serverSpecification: columnWhere("[serverIsValid]", SERVERS)(
    "Specification",
    `${onlyIf('[server_vcpus]<>""', sentence`${"[server_vcpus]"} vCPUs`)}&${onlyIf('AND([server_vcpus]<>"",[server_ramGb]<>"")', '", "')}&${onlyIf('[server_ramGb]<>""', sentence`${"[server_ramGb]"} GB`)}`,
  ),

  ...items.rules,
  itemModel: items.rowOfKind("Row of its host model", "host", MODELS),
  itemServer: items.rowOfKind("Row of its server", "server", SERVERS),
  itemName: items.column(
    "Item",
    items.byKind({
      host: `${ofModel("modelName")}&" host"`,
      controller: "[controllerName]",
      server: ofServer("serverName"),
      "VM storage": '"VM storage"',
      "profile storage": '"Profile storage"',
      total: '"Total"',
    }),
  ),
  itemSpecification: items.column(
    "Specification",
    items.byKind({
      host: ofModel("modelSpecification"),
      controller: sentence`${"[controllerVcpus]"} vCPUs on one socket, ${"[controllerRamGb]"} GB`,
      server: ofServer("serverSpecification"),
      "VM storage": text("TB, usable, before deduplication"),
      "profile storage": text("TB, usable, before deduplication"),
      total: '""',
    }),
  ),
  itemPrice: items.column(
    "Unit price",
    items.byKind({
      host: ofModel("model_price"),
      controller: blankOr("controllerPrice"),
      server: ofServer("server_price"),
      "VM storage": blankOr("storagePricePerTb"),
      "profile storage": blankOr("storagePricePerTb"),
      total: '""',
    }),
    { format: "#,##0.00" },
  ),
};
