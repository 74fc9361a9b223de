/** All that the pane asks of this folder. Each job takes and gives plain data. */

import type { Site } from "../../../src/site/site";
import type { SavedNames, Sizing } from "../port";
import { examine } from "./examine";
import { findDisplaced } from "./follow-ties";
import { planBuild } from "./plan-build";
import { planUpdate } from "./plan-update";
import { findTallRows, placeRows, type RowHeight } from "./row-heights";
import { toExcelDigits, type Snapshot } from "./snapshot";
import { recallTies } from "./tie-memory";

const inputsOf = ({ saved }: Sizing) =>
  JSON.stringify([saved.site, saved.problems], (_, value: unknown) => toExcelDigits(value));

function read(snapshot: Snapshot) {
  const open = examine(snapshot);
  const recalled = recallTies(open);
  const sizing = { ...open.sizing, displaced: findDisplaced(recalled) };
  return { open, recalled, sizing };
}

export const JOBS = {
  planBuild,
  findTallRows,
  /** `tallRows` are those of a plan, and come back as they stand in the workbook. */
  describe(snapshot: Snapshot, tallRows: RowHeight[] = []) {
    const { open, recalled, sizing } = read(snapshot);
    return { sizing, tieMemory: recalled.memory, tallRows: placeRows(open, tallRows) };
  },
  /** Gives no plan where the sheet's inputs are no longer those of `base`. */
  planUpdate(snapshot: Snapshot, base: Sizing, site: Site, savedNames?: SavedNames) {
    const { open, recalled, sizing } = read(snapshot);
    const isInStep = inputsOf(sizing) === inputsOf(base);
    return { sizing, plan: isInStep ? planUpdate(open, recalled, site, savedNames) : undefined };
  },
};

export type Jobs = typeof JOBS;
