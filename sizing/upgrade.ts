/** What an upgrade changes: the results that an older workbook holds, against today's rules. */

import { withDecimals } from "../src/readable";
import type {
  LocationResult,
  SizingResult,
  Totals,
} from "../workbook-templates/source/sizing-result";

/** The values in a workbook's defined names, row by row. A name that it lacks is absent. */
export type SavedResults = ReadonlyMap<string, readonly (readonly unknown[])[]>;

export interface FigureChange {
  /** Absent for a total. */
  location?: string;
  label: string;
  /** As shown to the user, such as "1,134", "38.3%", "Fits" or "none". */
  before: string;
  after: string;
}

export interface Comparison {
  /** Totals first, then each location. */
  changes: FigureChange[];
  /** How many results the older workbook holds. With 0, nothing could be compared. */
  savedCount: number;
}

export const NO_RESULT = "none";

type Format = (value: unknown) => string;

const asCount: Format = (value) => (typeof value === "number" ? withDecimals(value) : NO_RESULT);
const asPercent: Format = (value) =>
  typeof value === "number" ? `${(value * 100).toFixed(1)}%` : NO_RESULT;
const asTerabytes: Format = (value) =>
  typeof value === "number" ? `${value.toFixed(2)} TB` : NO_RESULT;
/** An error, such as the #NAME? of a workbook saved without the add-in, is no result. */
const asText: Format = (value) =>
  typeof value === "string" && /^[^#]/.test(value) ? value : NO_RESULT;

/** Saved workbooks hold these defined names for good, whatever later blueprints call them. */
type Figure<Result> = [savedName: string, key: keyof Result, label: string, format: Format];

const TOTAL_FIGURES: Figure<Totals>[] = [
  ["totalUsers", "users", "Users", asCount],
  ["totalControllers", "controllers", "Controllers", asCount],
  ["totalHosts", "hosts", "Hosts", asCount],
  ["totalVdas", "vdas", "VDAs", asCount],
  ["totalFrontEndIops", "frontEndIops", "Front-end IOPS", asCount],
  ["totalBackEndIops", "backEndIops", "Back-end IOPS", asCount],
  ["totalVmStorageTb", "vmStorageTb", "VM storage", asTerabytes],
  ["totalProfileStorageTb", "profileStorageTb", "Profile storage", asTerabytes],
  ["totalPurchase", "purchase", "Purchase", asCount],
  ["totalCost", "cost", "Cost", asCount],
  ["spannedLoad", "spannedLoad", "Load of all zones together", asPercent],
  ["spannedVerdict", "spannedVerdict", "Verdict on all zones together", asText],
];

const WORST_FIGURES: Figure<SizingResult["worst"]>[] = [
  ["worstVerdict", "verdict", "Worst verdict", asText],
];

const LOCATION_NAMES = "all_name";

const LOCATION_FIGURES: Figure<LocationResult>[] = [
  ["all_users", "users", "Users", asCount],
  ["all_users", "designUsers", "Design users", asCount],
  ["all_topology", "topology", "Topology", asText],
  ["all_load", "load", "Load", asPercent],
  ["all_verdict", "verdict", "Verdict", asText],
  ["all_controllers", "controllers", "Controllers", asCount],
  ["all_outageLoad", "outageLoad", "Outage load", asPercent],
  ["all_outageVerdict", "outageVerdict", "Outage verdict", asText],
  ["all_hosts", "hosts", "Hosts", asCount],
  ["all_vdas", "vdas", "VDAs", asCount],
  ["all_frontEndIops", "frontEndIops", "Front-end IOPS", asCount],
  ["all_backEndIops", "backEndIops", "Back-end IOPS", asCount],
];

/** The defined names to read from the older workbook. */
export const SAVED_RESULT_NAMES: readonly string[] = [
  LOCATION_NAMES,
  ...new Set(
    [...WORST_FIGURES, ...TOTAL_FIGURES, ...LOCATION_FIGURES].map(([savedName]) => savedName),
  ),
];

/**
 * Lists the figures that an upgrade changes. `current` must be sized from the older workbook's own
 * inputs. Figures are compared as they are shown, and only where both sides answer the question.
 */
export function compareWithSaved(saved: SavedResults, current: SizingResult): Comparison {
  const pairUp = <Result>(figures: Figure<Result>[], result: Result, row: number) =>
    figures
      .filter(([savedName, key]) => saved.has(savedName) && result[key] !== undefined)
      .map(([savedName, key, label, format]) => ({
        label,
        before: format(saved.get(savedName)?.[row]?.[0]),
        after: format(result[key]),
      }));

  // A Site design saves results for its data centres only, and their users are the design users.
  const locations = current.locations
    .filter(({ topology }) => topology !== "Office")
    .map((location) => ("designUsers" in location ? { ...location, users: undefined } : location));
  const savedRows = findSavedRows(saved, locations);
  const pairs: FigureChange[] = [
    ...pairUp(WORST_FIGURES, current.worst, 0),
    ...pairUp(TOTAL_FIGURES, current.totals, 0),
    ...locations.flatMap((location, index) =>
      pairUp<LocationResult>(LOCATION_FIGURES, location, savedRows[index] ?? -1).map((pair) => ({
        location: location.name,
        ...pair,
      })),
    ),
  ];
  return {
    changes: pairs.filter(({ before, after }) => before !== after),
    savedCount: pairs.filter(({ before }) => before !== NO_RESULT).length,
  };
}

/** Each location's row in the saved results, or -1. A repeated name takes its rows in order. */
function findSavedRows(saved: SavedResults, locations: LocationResult[]): number[] {
  const normalise = (name: unknown) => String(name).trim().replace(/\s+/g, " ").toLowerCase();
  const unclaimed: (string | undefined)[] = (saved.get(LOCATION_NAMES) ?? []).map(([name]) =>
    normalise(name),
  );
  return locations.map(({ name }) => {
    const row = unclaimed.indexOf(normalise(name));
    if (row >= 0) unclaimed[row] = undefined;
    return row;
  });
}

/** "Hosts: 146 → 150", or "Leeds, Verdict: Fits → Tight". */
export const describeChange = ({ location, label, before, after }: FigureChange) =>
  `${location === undefined ? "" : `${location}, `}${label}: ${before} → ${after}`;
