/** A suggestion in words, with what its saving leaves out. */

import { counted, inCurrency, listed, withDecimals } from "../../src/readable";
import { COST_BASES, kindNamed } from "../../src/site/kinds";
import type { Site } from "../../src/site/site";
import type { CostLine } from "../../src/site/tables/costs";
import type { SizingResult } from "../../workbook-templates/source/sizing-result";
import { isSameName, openQuantities } from "../advice";
import type { Move } from "./suggestion";

/** A change, with the results on either side of it. */
export interface Change {
  site: Site;
  moves: Move[];
  before: SizingResult;
  after: SizingResult;
}

const money = (amount: number, { inputs }: Site) =>
  inCurrency(withDecimals(amount), inputs.currency);

function movesText(moves: Move[]): string {
  const onModel = (model: string) => {
    const moved = moves.filter(({ hostModel }) => hostModel === model);
    return `${listed(moved.map(({ group }) => group ?? "the servers"))} on ${model} hosts`;
  };
  const models = new Set(moves.map(({ hostModel }) => hostModel));
  return `Run ${[...models].map(onModel).join(", and ")}`;
}

export function textOf({ site, moves, before, after }: Change): string {
  const fall = (key: "hosts" | "pricedCost") =>
    (before.totals[key] ?? 0) - (after.totals[key] ?? 0);
  const fewer = fall("hosts");
  const hosts =
    fewer === 0
      ? "as many hosts"
      : counted(Math.abs(fewer), `${fewer > 0 ? "fewer" : "more"} host`);
  return `${movesText(moves)}: ${hosts}, ${money(fall("pricedCost"), site)} less`;
}

function openLineCautions({ before, after }: Change): string[] {
  const [was, is] = [openQuantities(before), openQuantities(after)];
  const changed = (sign: number) =>
    [...new Set([...was.keys(), ...is.keys()])].filter(
      (name) => sign * ((is.get(name) ?? 0) - (was.get(name) ?? 0)) > 1e-6,
    );
  const [more, less] = [changed(1), changed(-1)];
  const parts = [
    ...(more.length > 0 ? [`more of ${listed(more)}`] : []),
    ...(less.length > 0 ? [`less of ${listed(less)}`] : []),
  ];
  if (parts.length === 0) return [];
  return [`It needs ${parts.join(", and ")}. That is not priced, so the saving leaves it out.`];
}

/** A licence that was entered for one model only would seem to be saved by leaving that model. */
function limitedLineCautions({ site, moves, before, after }: Change): string[] {
  const modelBefore = ({ group }: Move) =>
    group === null
      ? site.hostModels.find(({ management }) => management)?.name
      : site.groups.find(({ name }) => name === group)?.hostModel;
  const hasLike = ({ per, when }: CostLine, model: string) =>
    site.costs.some(
      (each) => each.per === per && each.when === when && isSameName(each.only, model),
    );
  const costIn = ({ costs }: SizingResult, line: CostLine) =>
    costs?.find(({ name }) => name === line.name)?.cost ?? 0;

  return site.costs.flatMap((line) => {
    if (!line.only || !kindNamed(COST_BASES, line.per)?.byHostModel) return [];
    const free = moves
      .filter((move) => isSameName(modelBefore(move) ?? "", line.only))
      .map(({ hostModel }) => hostModel)
      .filter((model) => !hasLike(line, model));
    const saved = costIn(before, line) - costIn(after, line);
    if (free.length === 0 || saved <= 0) return [];
    const whole = (before.totals.pricedCost ?? 0) - (after.totals.pricedCost ?? 0);
    const cause = saved < whole ? "Part of the saving" : "All of the saving";
    return `${cause} comes from ${money(saved, site)} less of ${line.name}, which is entered only for ${line.only} hosts. If ${listed([...new Set(free)])} hosts need it too, add that cost line and search again.`;
  });
}

const newRisks = ({ before, after }: Change) =>
  after.riskDetails
    .filter(({ title }) => !before.riskDetails.some((risk) => risk.title === title))
    .map(({ title, effect }) => `New risk: ${title}. ${effect}`);

export const cautionsOf = (change: Change): string[] =>
  [limitedLineCautions, openLineCautions, newRisks].flatMap((find) => find(change));
