/** Sizes a design with some of its choices changed, once for each combination. */

import type { Site } from "../../src/site/site";
import { severityOf } from "../advice";
import type { Probe } from "../probe";
import type { Choice } from "./choices";
import type { Combination } from "./search";
import { applyMoves, type Move } from "./suggestion";

export interface Trial {
  moves: Move[];
  hosts: number;
  /** The priced cost in hundredths, so that equal costs tie. Infinity where it does not count. */
  cents: number;
  failsCheck: boolean;
}

export class Trials {
  private readonly known = new Map<string, Trial>();
  private readonly severities: number[];

  constructor(
    private readonly site: Site,
    private readonly probe: Probe,
    private readonly choices: Choice[],
    private readonly onTrial: (count: number) => void,
  ) {
    this.severities = probe(site, ["verdicts"]).verdicts.map(severityOf);
  }

  get count(): number {
    return this.known.size;
  }

  /** Cheapest first; then with the fewest moves, and the fewest hosts. */
  cheaperThan({ cents }: Trial): Trial[] {
    return [...this.known.values()]
      .filter((trial) => trial.cents < cents)
      .sort((a, b) => a.cents - b.cents || a.moves.length - b.moves.length || a.hosts - b.hosts);
  }

  of(combination: Combination): Trial {
    const key = JSON.stringify(combination);
    const trial = this.known.get(key) ?? this.size(combination);
    this.known.set(key, trial);
    return trial;
  }

  private size(combination: Combination): Trial {
    this.onTrial(this.count);
    const moves = this.choices.flatMap(({ group, current }, choice) => {
      const hostModel = combination[choice] ?? current;
      return hostModel === current ? [] : [{ group, hostModel }];
    });
    const variant = applyMoves(this.site, moves);
    const answer = this.probe(variant, ["hosts", "pricedCost", "failedChecks", "verdicts"]);
    const failsCheck = answer.failedChecks > 0;
    const isWorse = answer.verdicts.some(
      (verdict, place) => severityOf(verdict) > (this.severities[place] ?? 0),
    );
    const cost = failsCheck || isWorse ? Infinity : (answer.pricedCost ?? Infinity);
    return { moves, hosts: answer.hosts ?? Infinity, cents: Math.round(cost * 100), failsCheck };
  }
}
