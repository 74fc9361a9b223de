import assert from "node:assert/strict";
import { fillWorkbook } from "../../sizing/fill-workbook";
import type { Site } from "../../src/site/site";
import type { SizingResult } from "../../workbook-templates/source/sizing-result";
import { runCommand } from "./command";
import { medians, shown, timing, type Finding } from "./measure";
import { designAtEveryLimit, hospitalWithOffices, manyLocations, saveSite } from "./sites";

/** The peak memory of writing a site's workbook, in MB. */
function peakMbToSize(file: string): number {
  const { stdout, peakMb } = runCommand("size", file, "--out", `${file}.xlsx`, "--json");
  const { totals } = JSON.parse(stdout) as SizingResult;
  assert(totals.hosts, "The site failed a check, so most of its formulas were skipped.");
  return peakMb;
}

export async function largeWorkbook(scratch: string): Promise<Finding[]> {
  const [six, sixty] = [manyLocations(6), manyLocations(60)];
  // Timed in this process, since the command's start-up would hide the growth.
  const fill = (site: Site) =>
    timing(() => fillWorkbook("site-sizing", site, { edition: "addin" }));
  const ms = await medians({ six: fill(six), sixty: fill(sixty) }, { warmUps: 2, rounds: 5 });
  const atLimits = saveSite(scratch, designAtEveryLimit(), "site-design");
  const sizing = await medians(
    { atLimits: timing(() => runCommand("size", atLimits, "--json")) },
    { warmUps: 0, rounds: 3 },
  );
  const mb = {
    six: peakMbToSize(saveSite(scratch, six, "site-sizing")),
    sixty: peakMbToSize(saveSite(scratch, sixty, "site-sizing")),
    hospital: peakMbToSize(saveSite(scratch, hospitalWithOffices(), "site-design")),
    atLimits: peakMbToSize(atLimits),
  };

  return [
    {
      work: "Workbook for 60 locations, time",
      figure: `${shown(ms.sixty)} ms (${shown(ms.sixty / ms.six)}×)`,
      baseline: `6 locations: ${shown(ms.six)} ms`,
      target: "at most 10×",
      cost: ms.sixty / ms.six,
      limit: 10,
    },
    {
      work: "Workbook for 60 locations, peak memory of `ctx-sizer size`",
      figure: `${shown(mb.sixty)} MB`,
      baseline: `6 locations: ${shown(mb.six)} MB`,
      target: "under 300 MB",
      cost: mb.sixty,
      limit: 300,
    },
    {
      work: "Site design at every table's limit, peak memory of `ctx-sizer size`",
      figure: `${shown(mb.atLimits)} MB`,
      baseline: `2 data centres and 40 offices: ${shown(mb.hospital)} MB`,
      target: "under 900 MB",
      cost: mb.atLimits,
      limit: 900,
    },
    {
      work: "Site design at every table's limit, time of `ctx-sizer size`",
      figure: `${shown(sizing.atLimits / 1000)} s`,
      baseline: "none",
      target: "under 10 s",
      cost: sizing.atLimits,
      limit: 10_000,
    },
  ];
}
