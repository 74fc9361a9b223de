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
 * A pool has spares and a smallest size, so emptying or starting one can pay where no single move does.
 */
export function descend({ options, costOf }: Space, isSpent: () => boolean): void {
  const everyOption = [...new Set(options.flat())];
  const choices = [...options.keys()];
  const moved = (from: Combination, to: string, moves: (choice: number) => boolean) =>
    from.map((own, choice) => (moves(choice) && options[choice]?.includes(to) ? to : own));
  const movedAlone = (from: Combination, to: string, choice: number) =>
    moved(from, to, (each) => each === choice);
  const cost = (each: Combination) => (isSpent() ? Infinity : costOf(each));
  const cheaper = (best: Combination, next: Combination) => (cost(next) < cost(best) ? next : best);

  const moveEach = (from: Combination, to: string) =>
    choices.reduce((best, choice) => cheaper(best, movedAlone(best, to, choice)), from);

  /** Makes the least costly move to an unused option even at a loss, and lets others follow. */
  function startPool(from: Combination, to: string): Combination {
    const firsts = choices.map((choice) => movedAlone(from, to, choice));
    const [first, ...others] = firsts.filter((each) => each.includes(to));
    return first && !from.includes(to) ? moveEach(others.reduce(cheaper, first), to) : from;
  }

  const emptyPool = (from: Combination, pool: string) =>
    everyOption.map((to) => moved(from, to, (each) => from[each] === pool)).reduce(cheaper, from);

  function sweep(from: Combination): Combination {
    const singly = everyOption.reduce(moveEach, from);
    const emptied = everyOption.reduce(emptyPool, singly);
    return everyOption.reduce((best, to) => cheaper(best, startPool(best, to)), emptied);
  }

  const inUse = options.map(([first = ""]) => first);
  for (let from of [inUse, ...everyOption.map((to) => moved(inUse, to, () => true))]) {
    for (let next = sweep(from); next !== from; next = sweep(from)) from = next;
  }
}
