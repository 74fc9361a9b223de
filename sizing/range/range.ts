/** How sure a design's hosts and cost are: what matters most, and their likely range. */

import { listed } from "../../src/readable";
import { RANGE_INPUTS } from "../../src/site/inputs/ranges";
import type { SiteInputs } from "../../src/site/site-inputs";
import { statusOf } from "../../workbook-templates/source/verdicts";
import { ADVISED_TEMPLATE, NEEDS_SITE_DESIGN, whatIsMissing, type OnProgress } from "../advice";
import type { NamedDesign } from "../options/design";
import { choose, type Rival } from "./choice";
import { DRAWS, latinHypercube, percentilesOf } from "./draws";
import type { DesignRange, Range } from "./result";
import { study } from "./study";
import { NO_WORDS, wordsOf } from "./words";

const BASIS = `This rests on ${DRAWS} cases in which each unknown varies on its own within its range, and is most likely as entered. It covers neither prices nor users per VM in the cloud.`;

/** All take the ranges of the current design, or else the first, so as to meet the same cases. */
export function rangeOf(designs: NamedDesign[], onProgress?: OnProgress): Range {
  const advised = designs.filter(({ template }) => template === ADVISED_TEMPLATE);
  const first = advised.find(({ isCurrent }) => isCurrent) ?? advised[0];
  if (!first) return { designs: designs.map(rangeWithout), choice: [], flip: null, basis: [] };
  const ranges = first.site.inputs;
  const draws = latinHypercube();

  const studied = designs.map(({ name, template, site }, place): Rival | undefined => {
    if (template !== ADVISED_TEMPLATE) return undefined;
    const asking = study(site, ranges);
    if (whatIsMissing(asking.result)) return { ...asking, name, site, drivers: [], outcomes: [] };
    const drivers = asking.findDrivers();
    const outcomes = draws.map((draw, done) => {
      onProgress?.((place + done / DRAWS) / designs.length);
      return asking.askDraw(draw);
    });
    return { ...asking, name, site, drivers, outcomes };
  });

  const rivals = studied.filter((each) => each !== undefined).filter(isRanked);
  const { shares, flip, sentences } = choose(rivals, ranges);
  const unranked = designs.filter((_, place) => !rivals.some((rival) => rival === studied[place]));
  const hasFigures = studied.some((each) => each?.outcomes.length);
  return {
    designs: designs.map((design, place) => {
      const own = studied[place];
      return own ? rangeWith(design, own, shares.get(own) ?? null) : rangeWithout(design);
    }),
    choice: designs.length > 1 ? [...sentences, ...unrankedWords(unranked)] : [],
    flip,
    basis: hasFigures ? [BASIS, ...otherRangesWords(designs, first)] : [],
  };
}

const isRanked = ({ entered, outcomes }: Rival) =>
  outcomes.length > 0 && entered.cost !== null && statusOf(entered.verdict) !== "fail";

const rangeWithout = ({ name, site }: NamedDesign): DesignRange => ({
  name,
  currency: site.inputs.currency,
  years: site.inputs.years,
  entered: null,
  drivers: [],
  hosts: percentilesOf([]),
  cost: percentilesOf([]),
  failShare: null,
  cheapestShare: null,
  words: { ...NO_WORDS, needs: NEEDS_SITE_DESIGN },
});

function rangeWith(design: NamedDesign, own: Rival, cheapestShare: number | null): DesignRange {
  const { entered, drivers, outcomes, result } = own;
  const failing = outcomes.filter(({ verdict }) => statusOf(verdict) === "fail");
  const figures = {
    ...rangeWithout(design),
    entered,
    drivers,
    hosts: percentilesOf(outcomes.map(({ hosts }) => hosts)),
    cost: percentilesOf(entered.cost === null ? [] : outcomes.map(({ cost }) => cost)),
    failShare: outcomes.length > 0 ? failing.length / outcomes.length : null,
    cheapestShare,
  };
  return { ...figures, words: wordsOf(figures, result) };
}

function unrankedWords(unranked: NamedDesign[]): string[] {
  if (unranked.length === 0) return [];
  const names = listed(unranked.map(({ name }) => name));
  return [`Only a Site design that is fully priced and does not fail is ranked, so not ${names}.`];
}

function otherRangesWords(designs: NamedDesign[], first: NamedDesign): string[] {
  const names = Object.keys(RANGE_INPUTS) as (keyof SiteInputs)[];
  const differs = ({ site }: NamedDesign) =>
    names.some((name) => site.inputs[name] !== first.site.inputs[name]);
  return designs.some(differs) ? [`Every design is given the ranges of ${first.name}.`] : [];
}
