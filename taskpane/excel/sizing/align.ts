/** What a row or a column holds, in any order. */
export type Line = ReadonlySet<string>;

/**
 * For each planned line, its index among the actual ones, after a user has inserted, deleted or
 * edited some. It is the order-keeping match with the most contents in common, as in a text diff.
 * A line that matches none is taken to follow the one before it.
 */
export function align(planned: Line[], actual: Line[]): (index: number) => number {
  const width = actual.length + 1;
  const best = new Uint32Array((planned.length + 1) * width);
  const from = (p: number, a: number) => best[p * width + a] ?? 0;
  for (let p = planned.length - 1; p >= 0; p--) {
    for (let a = actual.length - 1; a >= 0; a--) {
      const matched = inCommon(planned[p], actual[a]) + from(p + 1, a + 1);
      best[p * width + a] = Math.max(matched, from(p + 1, a), from(p, a + 1));
    }
  }

  const shifts: number[] = [];
  for (let p = 0, a = 0; p < planned.length;) {
    const shared = inCommon(planned[p], actual[a]);
    if (shared > 0 && from(p, a) === shared + from(p + 1, a + 1)) shifts.push(a++ - p++);
    else if (from(p, a) > from(p + 1, a)) a++;
    else shifts[p++] = shifts.at(-1) ?? 0;
  }
  return (index) => index + (shifts[index] ?? shifts.at(-1) ?? 0);
}

function inCommon(planned: Line = new Set(), actual: Line = new Set()): number {
  let count = 0;
  for (const item of planned) if (actual.has(item)) count++;
  return count;
}
