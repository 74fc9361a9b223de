/** The comparison's figures as the sheet, the pane and the command all show them. */

import { withDecimals } from "../../src/readable";
import type { Comparison } from "./comparison";
import { CURRENT_DESIGN } from "./design";
import { unlikeTerms, yearsText, type ComparedDesign } from "./figures";

export interface FigureColumn {
  key: keyof ComparedDesign;
  title: string;
  /** One for each design. Text stands where there is no number. */
  values: (number | string)[];
  /** Absent for a column of words. */
  decimals?: number;
}

export const COST_IN_WORDS = "the purchases, support, licences, cloud and cost lines";

const NO_FIGURE = "–";
const NOT_PRICED = "not priced";

const STANDINGS = {
  cheapest: "Cheapest",
  fails: "Fails",
  "not priced": "Not priced",
  "not ranked": "Not ranked",
};

export function figureColumns({ designs }: Comparison): FigureColumn[] {
  const { currency, years } = sharedTerms(designs);
  const priced = (title: string) => (currency ? `${title} (${currency})` : title);
  const figure = (
    key: "users" | "hosts" | "purchase" | "cost" | "costPerUserMonth" | "mostUsersLost",
    title: string,
    otherwise: string,
    decimals = 0,
  ): FigureColumn => ({
    key,
    title,
    decimals,
    // Failed checks withhold the hosts with the prices, which may well all be entered.
    values: designs.map((design) => design[key] ?? (design.hosts === null ? NO_FIGURE : otherwise)),
  });
  return [
    figure("users", "Users", NO_FIGURE),
    figure("hosts", "Hosts", NO_FIGURE),
    figure("purchase", priced("Purchase"), NOT_PRICED),
    figure("cost", priced(years ? `Cost over ${yearsText(years)}` : "Cost"), NOT_PRICED),
    figure("costPerUserMonth", priced("Per user per month"), NOT_PRICED, 2),
    { key: "worstVerdict", title: "Worst verdict", values: designs.map((d) => d.worstVerdict) },
    figure("mostUsersLost", "Most users lost in one failure", NO_FIGURE),
    { key: "standing", title: "Cost ranking", values: designs.map(standingText) },
  ];
}

/** Each design's name, with its currency and years where the headings cannot give them. */
export function designLabels({ designs }: Comparison): string[] {
  const unlike = unlikeTerms(designs);
  return designs.map(({ name, isCurrent, currency, years }) => {
    const remarks = [
      isCurrent && name !== CURRENT_DESIGN && "current",
      unlike.includes("currencies") && (currency || "no currency"),
      unlike.includes("years") && yearsText(years),
    ].filter(Boolean);
    return remarks.length > 0 ? `${name} (${remarks.join(", ")})` : name;
  });
}

export const figureText = (value: number | string, decimals = 0) =>
  typeof value === "number" ? withDecimals(value, decimals) : value;

export interface ChartData {
  title: string;
  valueTitle: string;
  names: string[];
  series: { name: string; values: number[] }[];
}

/** A low bar must not be taken for the best design. */
const CHART_PREFIXES: Partial<Record<ComparedDesign["standing"], string>> = {
  fails: "Fails: ",
  "gives less": "Gives less: ",
};

/** Costs where two can be set side by side, and else hosts. No missing figure is drawn as zero. */
export function chartData({ designs }: Comparison): ChartData | undefined {
  const namesOf = (drawn: ComparedDesign[]) =>
    drawn.map(({ name, standing }) => `${CHART_PREFIXES[standing] ?? ""}${name}`);

  const priced = designs.filter(({ cost }) => cost !== null);
  const { currency, years } = sharedTerms(priced);
  if (priced.length > 1 && years && unlikeTerms(priced).length === 0) {
    const cost = `Cost over ${yearsText(years)}`;
    return {
      title: `Purchase, and ${cost.toLowerCase()}`,
      valueTitle: currency || "Price",
      names: namesOf(priced),
      series: [
        { name: "Purchase", values: priced.flatMap((design) => design.purchase ?? []) },
        { name: cost, values: priced.flatMap((design) => design.cost ?? []) },
      ],
    };
  }
  const counted = designs.filter(({ hosts }) => hosts !== null);
  if (counted.length < 2) return undefined;
  const series = [{ name: "Hosts", values: counted.flatMap(({ hosts }) => hosts ?? []) }];
  return { title: "Hosts, with spares", valueTitle: "Hosts", names: namesOf(counted), series };
}

/** The currency and the years, each where all the designs agree on it. */
export function sharedTerms(designs: ComparedDesign[]): { currency?: string; years?: number } {
  const unlike = unlikeTerms(designs);
  const having = (key: "purchase" | "cost") => designs.find((design) => design[key] !== null);
  return {
    currency: unlike.includes("currencies") ? undefined : having("purchase")?.currency,
    years: unlike.includes("years") ? undefined : having("cost")?.years,
  };
}

function standingText({ standing, costAboveCheapest }: ComparedDesign): string {
  const margin = figureText(Math.abs(costAboveCheapest ?? 0));
  if (standing === "dearer") return `${margin} more`;
  if (standing !== "gives less") return STANDINGS[standing];
  return costAboveCheapest ? `Saves ${margin}, gives less` : "Same cost, gives less";
}
