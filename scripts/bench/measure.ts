/** One line of the report. */
export interface Finding {
  work: string;
  figure: string;
  baseline: string;
  target: string;
  /** The figure and its target in one unit, the lower the better. */
  cost: number;
  limit: number;
}

export const shown = (value: number) => Number(value.toPrecision(3)).toLocaleString("en-GB");

function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
  return middle.reduce((sum, value) => sum + value, 0) / middle.length;
}

/**
 * The median of each sampler's milliseconds. They take turns, so that a busy spell on the machine
 * falls on a figure and its baseline alike.
 */
export async function medians<Name extends string>(
  samplers: Record<Name, () => number | Promise<number>>,
  { warmUps, rounds }: { warmUps: number; rounds: number },
): Promise<Record<Name, number>> {
  const entries = Object.entries<() => number | Promise<number>>(samplers);
  const series = entries.map(([name, sample]) => ({ name, sample, times: new Array<number>() }));
  for (let round = -warmUps; round < rounds; round++) {
    for (const { sample, times } of series) {
      // No sampler pays for the garbage of the one before.
      globalThis.gc?.();
      const ms = await sample();
      if (round >= 0) times.push(ms);
    }
  }
  const byName = Object.fromEntries(series.map(({ name, times }) => [name, median(times)]));
  return byName as Record<Name, number>;
}

/** A sampler that times some work. */
export const timing = (work: () => unknown) => async () => {
  const started = performance.now();
  await work();
  return performance.now() - started;
};
