import assert from "node:assert/strict";
import { ADDIN_FUNCTIONS } from "../../functions/for-workbook";
import { createProbe } from "../../sizing/probe";
import { readResult } from "../../sizing/read-result";
import { sizeSite } from "../../sizing/size-site";
import { exampleDesign } from "../../src/site/example-design";
import type { Site } from "../../src/site/site";
import { evaluate } from "../../src/workbook/excelts/evaluate";
import { planWorkbook, sizesFor } from "../../workbook-templates/source/build/plan-workbook";
import type { Totals } from "../../workbook-templates/source/sizing-result";

import { medians, shown, timing, type Finding } from "./measure";

const TEMPLATE = "site-design";

/** Each gives a value that the site has not had before. */
const QUESTIONS: Record<string, (site: Site, turn: number) => Site> = {
  "a host's RAM": (site, turn) => ({
    ...site,
    hostModels: site.hostModels.map((each, row) =>
      row ? each : { ...each, ramGb: 500 + 8 * turn },
    ),
  }),
  "every location's users": (site, turn) => ({
    ...site,
    inputs: { ...site.inputs, userGrowth: (turn + 1) / 100 },
  }),
};

export function sizeAfresh(site: Site) {
  const plan = planWorkbook(TEMPLATE, site, { sizes: sizesFor(TEMPLATE, site, false) });
  return readResult(TEMPLATE, site, plan, evaluate(plan, ADDIN_FUNCTIONS));
}

export async function probeQuestions(): Promise<Finding[]> {
  const hospital = exampleDesign();
  const probe = createProbe(TEMPLATE, hospital);
  const findings: Finding[] = [];
  for (const [what, vary] of Object.entries(QUESTIONS)) {
    const costs = { probe: [], whole: [], edit: [] } as Record<string, unknown[]>;
    const asking = (who: string, ask: (variant: Site) => Pick<Totals, "cost">) =>
      timing(() => costs[who]?.push(ask(vary(hospital, costs[who].length)).cost));
    const ms = await medians(
      {
        probe: asking("probe", (variant) => probe(variant, ["hosts", "cost"])),
        whole: asking("whole", (variant) => sizeAfresh(variant).totals),
        edit: asking("edit", (variant) => sizeSite(TEMPLATE, variant).totals),
      },
      { warmUps: 10, rounds: 21 },
    );
    assert.deepEqual(costs.probe, costs.whole);
    findings.push({
      work: `The hospital's hosts and cost, with a change to ${what}`,
      figure: `${shown(ms.probe)} ms (${shown((100 * ms.probe) / ms.whole)}%)`,
      baseline: `a full sizing: ${shown(ms.whole)} ms, or ${shown(ms.edit)} ms after an earlier one`,
      target: "a tenth",
      cost: ms.probe,
      limit: ms.whole / 10,
    });
  }
  return findings;
}
