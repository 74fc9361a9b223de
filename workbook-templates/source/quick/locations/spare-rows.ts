import { MAX_LOCATIONS } from "../../../../src/site/tables/locations";
import { MIN_ROWS } from "../../common/vocabulary";

const MIN_ROWS_WITH_SPARES = 20;
const MIN_SPARE_ROWS = 5;
const ROW_STEP = 10;

/** The used rows and, if asked, spare ones for locations that are added in the sheet. */
export function locationRowsFor(locations: number, hasSpares: boolean): number {
  if (!hasSpares) return Math.max(MIN_ROWS, locations);
  const rounded = Math.ceil((locations + MIN_SPARE_ROWS) / ROW_STEP) * ROW_STEP;
  return Math.min(MAX_LOCATIONS, Math.max(MIN_ROWS_WITH_SPARES, rounded));
}

const SPARE_SUMMARY_ROWS = 2;

export const summaryRowsFor = (locations: number, hasSpares: boolean) =>
  Math.max(MIN_ROWS, Math.min(MAX_LOCATIONS, locations + (hasSpares ? SPARE_SUMMARY_ROWS : 0)));
