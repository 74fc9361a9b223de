/** The comparison's headline and notes. */

import { plural, shortList } from "../../src/import/common/wording";
import { upToDecimals } from "../../src/readable";
import {
  isPriced,
  unlikeTerms,
  wholeUsers,
  yearsText,
  type ComparedDesign,
  type DesignFigures,
  type SizedDesign,
} from "./figures";

const standingIn = (designs: ComparedDesign[]) => (wanted: ComparedDesign["standing"]) =>
  designs.filter((design) => design.standing === wanted);

export function headlineOf(designs: ComparedDesign[]): string {
  const standing = standingIn(designs);
  if (designs.length < 2) return "It takes two different designs to make a comparison.";
  if (standing("not ranked").length > 0) {
    return `No design is ranked, because their ${listed(unlikeTerms(standing("not ranked")))} differ.`;
  }
  const cheapest = standing("cheapest").filter(isPriced);
  const [first] = cheapest;
  if (!first) return "No design is ranked: each one fails or is not fully priced.";

  const lesser = standing("gives less");
  const lost = first.mostUsersLost ?? 0;
  const conditions = [
    standing("fails").length > 0 && "does not fail",
    standing("not priced").length > 0 && "is fully priced",
    lesser.some((design) => usersShort(design, first) > 0) &&
      `serves ${plural(wholeUsers(first), "user")}`,
    lesser.some((design) => moreLost(design, first) > 0) &&
      `loses ${lost > 0 ? `at most ${plural(lost, "user")}` : "no user"} in one failure`,
  ].filter((condition) => condition !== false);
  const condition = conditions.length > 0 ? ` that ${listed(conditions)}` : "";
  const price = `${money(first.cost, first.currency)} over ${yearsText(first.years)}`;
  const margins = standing("dearer").flatMap(({ costAboveCheapest }) => costAboveCheapest ?? []);
  const margin = money(Math.min(...margins), first.currency);
  const winner =
    cheapest.length > 1
      ? `${namesOf(cheapest)} cost the same, ${price}. No design${condition} costs less.`
      : margins.length === 0
        ? `${first.name} is the only design${condition}: ${price}.`
        : `${first.name} is the cheapest${condition && ` design${condition}`}: ${price}, ${margin} less than the next.`;
  return [winner, ...lesser.map((design) => whatItGivesUp(design, first))].join(" ");
}

const usersShort = (design: DesignFigures, best: DesignFigures) =>
  wholeUsers(best) - wholeUsers(design);

const moreLost = (design: DesignFigures, best: DesignFigures) =>
  (design.mostUsersLost ?? 0) - (best.mostUsersLost ?? 0);

function whatItGivesUp(design: ComparedDesign, cheapest: DesignFigures): string {
  const [short, lost] = [usersShort(design, cheapest), moreLost(design, cheapest)];
  const saving = -(design.costAboveCheapest ?? 0);
  const givenUp = [
    short > 0 && `serves ${plural(short, "user")} fewer`,
    lost > 0 && `leaves ${plural(lost, "more user")} without service in its worst failure`,
  ].filter((phrase) => phrase !== false);
  return `${design.name} costs ${saving > 0 ? `${money(saving, design.currency)} less` : "the same"}, but ${listed(givenUp)}.`;
}

export function notesOn(designs: ComparedDesign[]): string[] {
  const standing = standingIn(designs);
  const unlike = unlikeTerms(designs);
  const users = new Set(designs.filter((design) => design.users !== null).map(wholeUsers));
  const [cheapest] = standing("cheapest");
  const safer = [...standing("dearer"), ...standing("not priced")].filter(
    (design) => cheapest && design.mostUsersLost !== null && moreLost(design, cheapest) < 0,
  );
  return [
    unlike.includes("currencies") && "The currencies differ, and nothing is converted.",
    unlike.includes("years") && "The costs cover different numbers of years.",
    users.size > 1 && "The designs serve different numbers of users: compare the cost per user.",
    safer.length > 0 && `Fewer users lose service in one failure with ${namesOf(safer)}.`,
  ].filter((note) => note !== false);
}

/** What keeps a design from being ranked beside a priced one, and the costs that only some count. */
export function notesOnPrices(designs: SizedDesign[]): string[] {
  const priced = designs.filter(({ result }) => typeof result.totals.cost === "number");
  if (priced.length === 0) return [];
  const isCountedSomewhere = (line: string) =>
    priced.some(({ result }) => result.costs?.some(({ name, cost }) => name === line && cost));

  return designs.flatMap(({ name, result: { bill = [], charges = [], notIncluded = [] } }) => {
    const open = [
      ...bill.filter(({ price }) => price === null).map(({ item }) => item),
      ...charges.filter(({ cost }) => cost === null).map((charge) => charge.name),
    ];
    const leftOut = notIncluded.map((line) => line.name).filter(isCountedSomewhere);
    return [
      open.length > 0 && `${name} has no price for: ${shortList([...new Set(open)])}.`,
      leftOut.length > 0 && `${name} leaves out costs that another counts: ${shortList(leftOut)}.`,
    ].filter((note) => note !== false);
  });
}

const listed = (items: string[]) => new Intl.ListFormat("en-GB").format(items);
const namesOf = (designs: DesignFigures[]) => listed(designs.map(({ name }) => name));

function money(amount: number, currency: string): string {
  const digits = upToDecimals(amount, amount < 100 ? 2 : 0);
  return `${digits} ${currency}`.trim();
}
