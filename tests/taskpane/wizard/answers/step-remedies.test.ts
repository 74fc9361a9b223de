import { stepsOf } from "../../../../taskpane/state/steps";
import { remediesOn } from "../../../../taskpane/wizard/answers/step-remedies";
import { sizeSite } from "../../../../sizing/size-site";
import { siteOf } from "../../../support/sites";

const site = siteOf(
  [
    { name: "Leeds", users: 6000, rttMs: 1 },
    { name: "Singapore", users: 9000, rttMs: 160 },
  ],
  { workload: "pooled desktops" },
);

test.each([
  ["site-sizing", "verdict", ["locations", "logon", "scenarios"]],
  ["site-sizing", "outageVerdict", ["controllers", "scenarios"]],
  ["outage-check", "outageVerdict", ["locations", "controllers", "scenarios"]],
])("in %s, the remedies for %s stand wherever it shows: %j", (template, verdict, steps) => {
  const result = sizeSite(template, site);
  const isOffered = (step) => remediesOn(step, result).some(({ mends }) => mends === verdict);
  expect(stepsOf(template).filter(isOffered)).toEqual(steps);
});
