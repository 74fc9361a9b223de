import assert from "node:assert/strict";
import { ADDIN_FUNCTIONS } from "../../functions/for-workbook";
import type { Site } from "../../src/site/site";
import { evaluate } from "../../src/workbook/excelts/evaluate";
import { planWorkbook, sizesFor } from "../../workbook-templates/source/build/plan-workbook";
import { sizeSite } from "../../sizing/size-site";
import { medians, shown, timing, type Finding } from "./measure";
import { manyLocations, MAX_LOCATIONS } from "./sites";

const TEMPLATE = "site-sizing";

/** Each gives a value that the site has not had before. */
const EDITS: Record<string, (site: Site, turn: number) => Site> = {
  "One location's RTT": (site, turn) => ({
    ...site,
    locations: site.locations.map((each, index) =>
      index === 3 ? { ...each, rttMs: 100 + turn } : each,
    ),
  }),
  "The logon window of all": (site, turn) => ({
    ...site,
    inputs: { ...site.inputs, logonWindow: 16 + turn },
  }),
};

/** `sizeSite` is all that the pane's worker does for an edit. */
export async function editToAnswers(): Promise<Finding[]> {
  let site = manyLocations(MAX_LOCATIONS);
  const plan = planWorkbook(TEMPLATE, site, { sizes: sizesFor(TEMPLATE, site, false) });
  const findings: Finding[] = [];
  for (const [what, edit] of Object.entries(EDITS)) {
    let turn = 0;
    const loads: unknown[] = [];
    const ms = await medians(
      {
        edit: timing(() => {
          site = edit(site, turn++);
          loads.push(sizeSite(TEMPLATE, site).locations[3]?.load);
        }),
        whole: timing(() => evaluate(plan, ADDIN_FUNCTIONS)),
      },
      { warmUps: 3, rounds: 11 },
    );
    assert.equal(new Set(loads).size, turn, "An edit did not change the answer.");
    findings.push({
      work: `${what} changed, to new answers, Site sizing with ${MAX_LOCATIONS} locations`,
      figure: `${shown(ms.edit)} ms (${shown((100 * ms.edit) / ms.whole)}%)`,
      baseline: `evaluating the whole workbook: ${shown(ms.whole)} ms`,
      target: "a third",
      cost: ms.edit,
      limit: ms.whole / 3,
    });
  }
  return findings;
}
