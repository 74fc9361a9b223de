/** Looks for a cheaper design among the host models that the user has priced. */

import { counted, listed, withDecimals } from "../../src/readable";
import type { Site } from "../../src/site/site";
import { hostingCount } from "../../workbook-templates/source/design/sizes";
import type { SizingResult, Totals } from "../../workbook-templates/source/sizing-result";
import {
  ADVISED_TEMPLATE,
  hasOwnDensity,
  hasUsers,
  NEEDS_SITE_DESIGN,
  openLinesText,
  whatIsMissing,
  type OnProgress,
} from "../advice";
import type { Design } from "../options/design";
import { createProbe, type Probe } from "../probe";
import { choicesOf, pricedModels } from "./choices";
import { idleOf } from "./idle";
import { descend, sizeOf, tryAll } from "./search";
import { applyMoves, type Figures, type Improvement, type Suggestion } from "./suggestion";
import { Trials, type Trial } from "./trials";
import { cautionsOf, textOf } from "./words";

const MAX_SUGGESTIONS = 5;

/**
 * A count and not a time, so that every run gives the same answer. A trial takes longer with each
 * hosting location.
 */
const trialsAllowed = (site: Site) => Math.max(256, Math.floor(4000 / hostingCount(site)));

const figuresOf = ({ hosts = null, cost = null, pricedCost = null }: Totals): Figures => ({
  hosts,
  cost,
  pricedCost,
});

const unsearched = (summary: string, totals: Totals = {}): Improvement => ({
  summary,
  suggestions: [],
  best: figuresOf(totals),
  tried: 0,
  isExhaustive: false,
  notes: [],
  idle: [],
});

export function improve({ template, site }: Design, onProgress?: OnProgress): Improvement {
  if (template !== ADVISED_TEMPLATE) return unsearched(NEEDS_SITE_DESIGN);
  const probe = createProbe(template, site);
  const { result } = probe(site, ["result"]);
  const missing = whatIsMissing(result);
  if (missing) return unsearched(missing, result.totals);
  if (pricedModels(site).length < 2) {
    const summary =
      "Enter at least two host models that you could buy, each with its price. Every group is then tried on each.";
    return { ...unsearched(summary, result.totals), notes: failing(result), idle: idleOf(result) };
  }

  const { cheaper, tried, isExhaustive } = search(site, probe, onProgress);
  const suggestions = worthShowing(cheaper).map(({ moves }): Suggestion => {
    const { result: after } = probe(applyMoves(site, moves), ["result"]);
    const change = { site, moves, before: result, after };
    return {
      text: textOf(change),
      ...figuresOf(after.totals),
      cautions: cautionsOf(change),
      moves,
    };
  });
  const best = figuresOf(suggestions[0] ?? result.totals);
  const found = { suggestions, best, tried, isExhaustive };
  return {
    summary: summaryOf(found, site),
    ...found,
    notes: [...failing(result), ...unpriced(site, result), ...measured(site)],
    idle: suggestions.length > 0 ? [] : idleOf(result),
  };
}

function search(site: Site, probe: Probe, onProgress?: OnProgress) {
  const choices = choicesOf(site);
  const allowed = trialsAllowed(site);
  let expected = allowed;
  const trials = new Trials(site, probe, choices, (count) =>
    onProgress?.(Math.min(1, count / expected)),
  );
  const inUse = choices.map(({ current }) => current);
  const asItIs = trials.of(inUse);

  // A VM that fits no host of a model fails whatever else moves, so that option is dropped.
  const isPossible = (choice: number, model: string) =>
    !trials.of(inUse.map((own, each) => (each === choice ? model : own))).failsCheck;
  const options = choices.map(({ current, others }, choice) => [
    current,
    ...others.filter((model) => isPossible(choice, model)),
  ]);
  const space = { options, costOf: (each: string[]) => trials.of(each).cents };
  const isExhaustive = sizeOf(space) <= allowed;
  if (isExhaustive) {
    expected = sizeOf(space);
    tryAll(space);
  } else descend(space, () => trials.count >= allowed);
  return { cheaper: trials.cheaperThan(asItIs), tried: trials.count, isExhaustive };
}

/** The cheapest of all, then the best single move of each group, for those who would change less. */
function worthShowing(cheaper: Trial[]): Trial[] {
  const singles = cheaper.filter(({ moves }) => moves.length === 1);
  const bestSingles = singles.filter(
    (trial) => trial === singles.find(({ moves }) => moves[0]?.group === trial.moves[0]?.group),
  );
  return [...new Set([...cheaper.slice(0, 1), ...bestSingles])].slice(0, MAX_SUGGESTIONS);
}

type Found = Pick<Improvement, "suggestions" | "tried" | "isExhaustive">;

function summaryOf({ suggestions, tried, isExhaustive }: Found, site: Site): string {
  const models = `${listed(pricedModels(site).map(({ name }) => name))} hosts`;
  if (tried === 1) {
    return "Nothing can move to another priced host model. A group without a GPU never moves to one with GPUs. Add a model that you could buy, with its price.";
  }
  const work = isExhaustive
    ? `Every way to run the groups on ${models} was tried: ${counted(tried, "design")}.`
    : `There are too many ways to run the groups on ${models} to try them all. The search tried ${withDecimals(tried)}, so a cheaper one may exist.`;
  if (suggestions.length === 0) return `${work} None costs less and keeps every verdict.`;
  const several =
    suggestions.length > 1 ? " The first saves most, and the savings do not add up." : "";
  return `${work}${several} No suggestion makes a verdict worse.`;
}

const failing = ({ worst }: SizingResult) =>
  worst.status === "fail"
    ? [
        `The design fails (${worst.verdict}). Mend that first, since it may change what is cheapest.`,
      ]
    : [];

function unpriced(site: Site, result: SizingResult): string[] {
  const models = site.hostModels.filter(({ price }) => price === null).map(({ name }) => name);
  return [
    ...(models.length > 0
      ? [`Nothing moves to or from ${listed(models)} hosts until they have a price.`]
      : []),
    ...(result.totals.cost === null
      ? [`Only what has a price is compared. Not priced: ${openLinesText(result)}.`]
      : []),
  ];
}

const measured = (site: Site) =>
  site.groups
    .filter((group) => hasUsers(site, group) && hasOwnDensity(group))
    .map(
      ({ name, hostModel }) =>
        `${name} stays on ${hostModel} hosts, where its density was measured.`,
    );
