/** Looks for the combination of choices that costs least. It knows nothing of what they mean. */

/** One option for each choice. */
export type Combination = string[];

export interface Space {
  /** For each choice, its options. The first is the one in use. */
  options: string[][];
  /** Infinity for a combination that does not count. It is asked again for the same one. */
  costOf: (combination: Combination) => number;
}

export const sizeOf = ({ options }: Pick<Space, "options">) =>
  options.reduce((count, each) => count * each.length, 1);

export function tryAll({ options, costOf }: Space): void {
  const extend = (starts: Combination[], own: string[]) =>
    starts.flatMap((start) => own.map((option) => [...start, option]));
  options.reduce(extend, [[]]).forEach((combination) => costOf(combination));
}

/**
 * Descends from the combination in use, and then from each that has one option wherever it can.
 * A pool has spares and a smallest size, so emptying one can pay where no single move does.
 */
export function descend({ options, costOf }: Space, isSpent: () => boolean): void {
  const everyOption = [...new Set(options.flat())];
  const moved = (from: Combination, to: string, moves: (choice: number) => boolean) =>
    from.map((own, choice) => (moves(choice) && options[choice]?.includes(to) ? to : own));

  function sweep(start: Combination): Combination {
    let best = start;
    const consider = (next: Combination) => {
      if (!isSpent() && costOf(next) < costOf(best)) best = next;
    };
    options.forEach((own, choice) => {
      for (const to of own) consider(moved(best, to, (each) => each === choice));
    });
    for (const from of new Set(best)) {
      const before = best;
      for (const to of everyOption) consider(moved(before, to, (each) => before[each] === from));
    }
    return best;
  }

  const inUse = options.map(([first = ""]) => first);
  for (let from of [inUse, ...everyOption.map((to) => moved(inUse, to, () => true))]) {
    for (let next = sweep(from); next !== from; next = sweep(from)) from = next;
  }
}
