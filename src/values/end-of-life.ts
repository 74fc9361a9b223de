/** Second-hand, from https://endoflife.date/citrix-vad in August 2026. Dates are ISO text, so they sort. */

import { CURRENT, FIRST_YEAR_MONTH, type SiteVersion } from "./version";

/** Releases are judged against this day, so a workbook never changes by itself. */
export const END_OF_LIFE_AS_OF = "2026-12-30";

/** The Long Term Service Releases. `undefined` is one whose end has not been published. */
const LTSR_ENDS = new Map<string, string | undefined>([
  ["7.15", "2022-08-15"],
  ["1912", "2024-12-18"],
  ["2203", "2027-03-23"],
  ["2402", "2029-04-15"],
  ["2507", "2028-08-18"],
  ["2607", undefined],
]);

const CURRENT_RELEASE_LIFE_MONTHS = 18;

export interface EndOfLife {
  /** On `END_OF_LIFE_AS_OF`. */
  isPast: boolean;
  /** Only where it was published. Otherwise `isPast` rests on a life of about 18 months. */
  date?: string;
}

export function endOfLife({ name, order }: SiteVersion): EndOfLife {
  const date = LTSR_ENDS.get(name);
  if (date) return { isPast: date <= END_OF_LIFE_AS_OF, date };
  if (LTSR_ENDS.has(name) || name === CURRENT.name) return { isPast: false };
  if (order < FIRST_YEAR_MONTH) return { isPast: true };

  const [year, month] = [2000 + Math.floor(order / 100), order % 100];
  const lastDay = Date.UTC(year, month + CURRENT_RELEASE_LIFE_MONTHS, 0);
  return { isPast: lastDay <= Date.parse(END_OF_LIFE_AS_OF) };
}

/** File-based licensing ended in April 2026 (second-hand, from Citrix CTX695107). */
export const FIRST_LICENSABLE = 2411;

/** The earlier releases that can still be licensed, each with the update that it needs. */
export const LICENSING_UPDATES = new Map([
  ["2203", "CU7"],
  ["2402", "CU3"],
]);
