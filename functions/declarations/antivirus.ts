import {
  antivirusBasis,
  antivirusPenalty,
  IN_GUEST_LOSS,
  type Antivirus,
} from "../../src/curves/antivirus";
import { VSIMAX_WITH_AGENTLESS, VSIMAX_WITHOUT_ANTIVIRUS } from "../../src/measurements/antivirus";
import { ANTIVIRUS_ARTICLE } from "../../src/measurements/publications";
import { readablePercent } from "../../src/readable";
import { readQuantity } from "../../src/values/quantity";
import { curveFunction } from "../adapter/declaration";
import { notAllowed, numberParameter, parameter } from "../adapter/parameter";

const BEST_CASE =
  "One tuned pair of runs is a best case. Others report up to 40% (Project VRC, 2013).";
const allowed =
  '"agentless", "in-guest", "none" for no antivirus, or a fraction above 0 and under 1';

const antivirus = parameter<Antivirus>(
  {
    name: "antivirus",
    help: '"agentless" (the default: 4 users in 105), "in-guest" (an assumed 20%), "none", or your own fraction, such as 0.3.',
    allowed,
    omitted: { value: "agentless", text: "agentless" },
    // A 0 may be a blank cell, which must not read as "no penalty".
    zeroIsGiven: true,
  },
  (given) => {
    const word = String(given).trim().toLowerCase();
    if (word === "agentless" || word === "in-guest" || word === "none") return word;
    const share = typeof given === "string" ? readQuantity(given, "fraction") : given;
    return typeof share === "number" && share > 0 && share < 1 ? share : notAllowed(given, allowed);
  },
);

function rule(kind: Antivirus): string {
  if (kind === "none") return "No antivirus, so no users are lost.";
  if (kind === "agentless") return "The same share of any VSImax is lost: 4 in 105.";
  if (kind === "in-guest")
    return `An assumption: agents cost ${readablePercent(IN_GUEST_LOSS)} of the VSImax.`;
  return `Your own figure: ${readablePercent(kind)} of the VSImax.`;
}

export const vsimax = numberParameter({
  name: "vsimax",
  help: "Users per host at saturation, measured without antivirus.",
  measure: "count",
  allowed: "a count above 0",
});

export const VSIMAX_AV_PENALTY = curveFunction({
  name: "VSIMAX_AV_PENALTY",
  help: "Users per host lost to antivirus, unrounded, given a VSImax measured without it.",
  keywords: ["density", "servers", "hardware", "Login VSI"],
  details: [
    BEST_CASE,
    'A 0 for `antivirus` is refused, because it may be a blank cell: use "none".',
  ],
  unit: "users per host",
  parameters: [vsimax, antivirus],
  plot: { argument: 0, from: 50, to: 300, measuredAt: [VSIMAX_WITHOUT_ANTIVIRUS] },
  examples: [
    { args: [105], result: 4, note: "The published pair of runs." },
    { args: [150, "in-guest"], result: 30, note: "An agent in each VM, as the templates assume." },
    { args: [240, "40%"], result: 96, note: "Your own figure." },
  ],
  value: (users, kind) => antivirusPenalty(users, kind),
  basis: ([users, kind]) => antivirusBasis(users, kind),
  working: ([, kind]) => ({
    points: [
      `VSImax ${VSIMAX_WITHOUT_ANTIVIRUS} without antivirus, ${VSIMAX_WITH_AGENTLESS} with agentless`,
    ],
    rules: [rule(kind)],
    caveats: [BEST_CASE],
    sources: [ANTIVIRUS_ARTICLE],
    trials: [],
  }),
});
