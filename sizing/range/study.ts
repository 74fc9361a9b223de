/** Asks one design's workbook about the ends of each range, and about every draw. */

import type { Site } from "../../src/site/site";
import type { SiteInputs } from "../../src/site/site-inputs";
import type { SizingResult } from "../../workbook-templates/source/sizing-result";
import { ADVISED_TEMPLATE, severityOf } from "../advice";
import { createProbe } from "../probe";
import { triangular, type Draw } from "./draws";
import type { Driver, DriverEnd, Outcome } from "./result";
import { along, UNKNOWNS, unknownsOf, type UnknownId } from "./unknowns";

export interface Study {
  result: SizingResult;
  entered: Outcome;
  /** With one unknown moved, from -1 at its low end to 1 at its high end. */
  askAlong: (id: UnknownId, way: number) => Outcome;
  askDraw: (draw: Draw) => Outcome;
  /** Largest swing first. */
  findDrivers: () => Driver[];
}

export function study(site: Site, ranges: SiteInputs = site.inputs): Study {
  const probe = createProbe(ADVISED_TEMPLATE, site);
  const unknowns = unknownsOf(site);
  const { result } = probe(site, ["result"]);

  function ask(variant: Site): Outcome {
    const { hosts = null, cost = null, verdict } = probe(variant, ["hosts", "cost", "verdict"]);
    return { hosts, cost, verdict };
  }
  const entered = ask(site);
  const askAlong: Study["askAlong"] = (id, way) =>
    unknowns.includes(id) ? ask(UNKNOWNS[id].vary(site, along(way), ranges)) : entered;
  const askDraw: Study["askDraw"] = (draw) =>
    ask(unknowns.reduce((each, id) => UNKNOWNS[id].vary(each, triangular(draw[id]), ranges), site));

  function driverOf(id: UnknownId): Driver {
    const { label, describe, valueOf } = UNKNOWNS[id];
    const end = (way: number): DriverEnd => ({
      setting: describe(valueOf(along(way), ranges, site)),
      ...askAlong(id, way),
    });
    return { input: id, label, low: end(-1), high: end(1) };
  }
  const findDrivers = () => unknowns.map(driverOf).sort(bySwingFrom(entered));
  return { result, entered, askAlong, askDraw, findDrivers };
}

/** An end at which the design loses a figure, as when no VM fits, counts as the widest swing. */
export function swingOf({ low, high }: Driver, figure: "hosts" | "cost", entered: Outcome): number {
  if (entered[figure] === null) return 0;
  const [from, to] = [low[figure], high[figure]];
  return from === null || to === null ? Number.MAX_VALUE : Math.abs(to - from);
}

const worstOf = ({ low, high }: Driver) =>
  Math.max(severityOf(low.verdict), severityOf(high.verdict));

const bySwingFrom = (entered: Outcome) => (a: Driver, b: Driver) =>
  swingOf(b, "cost", entered) - swingOf(a, "cost", entered) ||
  swingOf(b, "hosts", entered) - swingOf(a, "hosts", entered) ||
  worstOf(b) - worstOf(a);
