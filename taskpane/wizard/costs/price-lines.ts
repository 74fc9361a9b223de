/** Every price that a design can have, with how much of it the design needs. */

import { COST_BASES, controlPlaneOf, kindNamed } from "../../../src/site/kinds";
import type { InputName } from "../../../src/site/site-inputs";
import { nameKey } from "../../../src/site/tables/table";
import type { SizingResult } from "../../../workbook-templates/source/sizing-result";
import type { TableId } from "../../../src/site/input-tables";
import {
  entryAt,
  isEmptyRow,
  referredNameOf,
  titleOfRow,
  type Draft,
  type Place,
  type Row,
} from "../../state/draft";
import { withEntry } from "../../state/edits";

export type PriceKind = "purchase" | "licence" | "cloud" | "line";

interface Usage {
  /** In the last year. */
  quantity: number;
  /** Over the term; of a purchase, without support and replacements. Null while it is not priced. */
  cost: number | null;
}

export interface PriceLine {
  /** It stays through a rename, and when rows move. */
  key: string;
  kind: PriceKind;
  label: string;
  /** What one price buys, in the singular: "host", "kWh". */
  unit: string;
  isYearly: boolean;
  /** Of a rented VM, whose price has to be looked up by it. */
  specification?: string;
  place: Place;
  entry: ReturnType<typeof entryAt>;
  /** Absent where the design needs none, or has no answer. */
  usage?: Usage;
}

type Described = Pick<PriceLine, "kind" | "label" | "unit" | "specification" | "usage"> & {
  isYearly?: boolean;
};

export const isOpen = ({ usage, entry }: PriceLine) => usage !== undefined && entry === null;

/** In the order of the Costs step. `result` may be the answer to a slightly earlier draft. */
export function priceLines(draft: Draft, result?: SizingResult): PriceLine[] {
  const { bill = [], charges = [], pools = [] } = result ?? {};
  const lineAt = (key: string, place: Place, described: Described): PriceLine => ({
    isYearly: false,
    ...described,
    key,
    place,
    entry: entryAt(draft, place),
  });
  const ofInput = (input: InputName, described: Described) => lineAt(input, { input }, described);
  const ofRows = (
    table: TableId,
    field: string,
    describe: (title: string, row: Row) => Described,
  ) =>
    draft[table].flatMap((row, index) =>
      isEmptyRow(row)
        ? []
        : lineAt(
            String(row.id),
            { table, row: index, field },
            describe(titleOfRow(draft, table, row), row),
          ),
    );

  function bought(label: string, unit: string, items = [label]): Described {
    const lines = bill.filter(({ item }) => items.map(nameKey).includes(nameKey(item)));
    const total = (key: "quantity" | "price") =>
      lines.reduce((sum, line) => sum + (line[key] ?? 0), 0);
    const isPriced = lines.every(({ price }) => price !== null);
    const usage = { quantity: total("quantity"), cost: isPriced ? total("price") : null };
    return { kind: "purchase", label, unit, usage: lines.length > 0 ? usage : undefined };
  }
  function host(title: string, row: Row): Described {
    const line = bought(`${title} host`, "host");
    // Support is charged on the hosts that owned ones stand in for, at the price of new.
    const isSupported =
      draft.inputs.supportRate !== 0 &&
      pools.some(({ hostModel }) => hostModel === referredNameOf(row));
    return { ...line, usage: line.usage ?? (isSupported ? { quantity: 0, cost: 0 } : undefined) };
  }
  const charged = (kind: PriceKind, label: string, unit: string): Described => ({
    kind,
    label,
    unit,
    isYearly: true,
    usage: charges.find(
      ({ name, per }) => nameKey(name) === nameKey(label) && per.startsWith(unit),
    ),
  });

  return [
    ...ofRows("hostModels", "price", host),
    ofInput(
      "controllerPrice",
      bought(controlPlaneOf(draft.inputs.controlPlane).controller, "server"),
    ),
    ...ofRows("infrastructure", "price", (title) => bought(title, "server")),
    ofInput("storagePricePerTb", bought("Storage", "TB", ["VM storage", "Profile storage"])),
    ofInput("licencePrice", charged("licence", "Citrix licences", "named user")),
    ...ofRows("groups", "cloudPrice", (title, { entries: { vcpus, ramGb, gpuGb } }) => ({
      ...charged("cloud", `Cloud VMs of ${title}`, "VM-hour"),
      specification: `${vcpus} vCPUs and ${ramGb} GB${gpuGb ? `, with ${gpuGb} GB of GPU` : ""}`,
    })),
    ofInput("cloudServerPrice", charged("cloud", "Cloud servers", "vCPU-hour")),
    ofInput("cloudStoragePrice", charged("cloud", "Cloud storage", "TB-month")),
    ...ofRows("costs", "price", (title, { entries }) => ({
      ...charged("line", title, kindNamed(COST_BASES, entries.per)?.name ?? "unit"),
      isYearly: entries.when === "yearly",
    })),
  ];
}

export const withPrices = (draft: Draft, prices: Pick<PriceLine, "place" | "entry">[]) =>
  prices.reduce((now, { place, entry }) => withEntry(now, place, entry), draft);
