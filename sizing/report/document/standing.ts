/** Whether a design can be recommended, and if not, why. */

import { CHECK_INPUTS } from "../../../workbook-templates/source/verdicts";
import type { SizingResult } from "../../../workbook-templates/source/sizing-result";
import type { Banner } from "../model";

export type Standing = "incomplete" | "fails" | "not priced" | "recommended";

export function standingOf({ worst, totals }: SizingResult): Standing {
  // A total is null where something that it rests on is missing.
  if (
    worst.verdict === CHECK_INPUTS ||
    !totals.users ||
    totals.hosts === null ||
    totals.controllers === null
  )
    return "incomplete";
  if (worst.status === "fail") return "fails";
  return typeof totals.cost === "number" ? "recommended" : "not priced";
}

const NO_RECOMMENDATION = {
  incomplete:
    "This design is incomplete: some of its inputs are missing or do not agree. It is not sized, and nothing is recommended.",
  fails: "This design fails a check, so nothing is recommended. It must be changed first.",
  "not priced": "This design is not fully priced, so no purchase is recommended yet.",
} as const;

/** What stands in place of a recommendation. */
export function caveatOf(standing: Standing): Banner | undefined {
  if (standing === "recommended") return undefined;
  const tone = standing === "not priced" ? "warn" : "fail";
  return { kind: "banner", tone, text: NO_RECOMMENDATION[standing] };
}
