/** Which of several designs is cheapest when they meet the same cases. */

import { counted, listed, withDecimals } from "../../src/readable";
import type { Site } from "../../src/site/site";
import type { SiteInputs } from "../../src/site/site-inputs";
import type { Driver, Flip, Outcome } from "./result";
import type { Study } from "./study";
import { along, UNKNOWNS, type UnknownId } from "./unknowns";
import { settingText, shareText } from "./words";

/** A design that is priced and does not fail. */
export interface Rival extends Study {
  name: string;
  site: Site;
  drivers: Driver[];
  outcomes: Outcome[];
}

export interface Choice {
  shares: Map<Rival, number>;
  flip: Flip | null;
  sentences: string[];
}

const CENT = 0.005;
/** Costs move in steps of a host, so the choice can flip back, and halving alone would miss that. */
const SCAN_STEPS = 10;
const HALVINGS = 5;

function cheapestOf(rivals: Rival[], outcomeOf: (rival: Rival) => Outcome | undefined): Rival[] {
  const costs = rivals.map((rival) => outcomeOf(rival)?.cost ?? Infinity);
  const lowest = Math.min(...costs);
  return rivals.filter((_, index) => (costs[index] ?? Infinity) - lowest < CENT);
}

/** Designs that tie in a case share it. */
function cheapestShares(rivals: Rival[]): Map<Rival, number> {
  const cases = rivals[0]?.outcomes ?? [];
  const winners = cases.map((_, draw) => cheapestOf(rivals, ({ outcomes }) => outcomes[draw]));
  const winsOf = (rival: Rival) =>
    winners.reduce((wins, tied) => wins + (tied.includes(rival) ? 1 / tied.length : 0), 0);
  return new Map(rivals.map((rival) => [rival, winsOf(rival) / cases.length]));
}

/** The nearest point to the entered value at which `leader` is no longer among the cheapest. */
function findFlip(rivals: Rival[], leader: Rival, id: UnknownId) {
  const successorAt = (way: number) => {
    const cheapest = cheapestOf(rivals, ({ askAlong }) => askAlong(id, way));
    return cheapest.includes(leader) ? undefined : cheapest[0];
  };
  for (let step = 1; step <= SCAN_STEPS; step++) {
    for (const side of [-1, 1]) {
      let [held, way] = [(side * (step - 1)) / SCAN_STEPS, (side * step) / SCAN_STEPS];
      let successor = successorAt(way);
      if (!successor) continue;
      for (let halving = 0; halving < HALVINGS; halving++) {
        const middle = (held + way) / 2;
        const there = successorAt(middle);
        if (there) [way, successor] = [middle, there];
        else held = middle;
      }
      return { way, successor };
    }
  }
  return undefined;
}

function flipOf(rivals: Rival[], leader: Rival, ranges: SiteInputs) {
  // The leader's top unknown comes first. A rival may rest on others, such as the cloud's hours.
  const known = [leader, ...rivals].flatMap(({ drivers }) => drivers.map(({ input }) => input));
  const movesCost = (id: UnknownId) =>
    rivals.some(({ drivers }) =>
      drivers.some(({ input, low, high }) => input === id && low.cost !== high.cost),
    );
  for (const id of [...new Set(known)].filter(movesCost)) {
    const found = findFlip(rivals, leader, id);
    if (!found) continue;
    const { describe, valueOf, appliesTo } = UNKNOWNS[id];
    const { site } = [leader, ...rivals].find((rival) => appliesTo(rival.site)) ?? leader;
    const value = valueOf(along(found.way), ranges, site);
    const setting = describe(value).replace(
      "as entered",
      found.way < 0 ? "slightly lower" : "slightly higher",
    );
    return {
      flip: { input: id, value, from: leader.name, to: found.successor.name },
      sentence: `As entered, ${leader.name} costs least. ${found.successor.name} takes over with ${settingText(id, setting)}.`,
    };
  }
  return {
    flip: null,
    sentence: `No unknown alone makes another design cheaper than ${leader.name}.`,
  };
}

/** What a design gives up against the others, which its lower cost does not show. */
function drawbacksOf({ name, result: { totals } }: Rival, rivals: Rival[]): string[] {
  const whole = (key: "users" | "mostUsersLost") =>
    rivals.map(({ result }) => Math.round(result.totals[key] ?? 0));
  const fewer = Math.max(...whole("users")) - Math.round(totals.users ?? 0);
  const lost = Math.round(totals.mostUsersLost ?? 0) - Math.min(...whole("mostUsersLost"));
  const drawbacks = [
    fewer > 0 && `serves ${counted(fewer, "fewer user")}`,
    lost > 0 && `leaves ${withDecimals(lost)} more without service when a data centre is lost`,
  ].filter((each) => each !== false);
  return drawbacks.length > 0 ? [`This is not like for like: ${name} ${listed(drawbacks)}.`] : [];
}

export function choose(rivals: Rival[], ranges: SiteInputs): Choice {
  const differ = (termOf: (inputs: SiteInputs) => unknown) =>
    new Set(rivals.map(({ site }) => termOf(site.inputs))).size > 1;
  if (differ(({ currency }) => currency.toUpperCase()) || differ(({ years }) => years)) {
    const sentences = ["No design is ranked, because their currencies or years differ."];
    return { shares: new Map(), flip: null, sentences };
  }
  const shares = cheapestShares(rivals);
  const [leader] = cheapestOf(rivals, ({ entered }) => entered);
  if (!leader || rivals.length < 2) return { shares, flip: null, sentences: [] };

  const winners = [...shares].filter(([, share]) => share > 0).sort(([, a], [, b]) => b - a);
  const wins = winners.map(([{ name }, share], place) =>
    place === 0 ? `${name} costs least in ${shareText(share)}` : `${name} in ${shareText(share)}`,
  );
  const { flip, sentence } = flipOf(rivals, leader, ranges);
  const drawbacks = winners.flatMap(([rival]) => drawbacksOf(rival, rivals));
  return { shares, flip, sentences: [`${wins.join("; ")}.`, ...drawbacks, sentence] };
}
