/**
 * Straight lines between published points. A hole in a table is NaN, so it spoils exactly the
 * answers that give it some weight. Callers keep x within the axis.
 */

export type Axis = readonly number[];
export type Grid = readonly (readonly number[])[];

export const HOLE = NaN;
export const isHole = (value: number) => Number.isNaN(value);

export const at = (values: readonly number[], index: number) => values[index] ?? HOLE;
export const first = (axis: Axis) => at(axis, 0);
export const last = (axis: Axis) => at(axis, axis.length - 1);

/** The index of the last node at or below x. */
function nodeBelow(axis: Axis, x: number): number {
  let index = axis.length - 1;
  while (index > 0 && at(axis, index) > x) index--;
  return index;
}

/** How far x is from that node towards the next: 0 on the node itself. */
function weightAbove(axis: Axis, index: number, x: number): number {
  const below = at(axis, index);
  return x === below ? 0 : (x - below) / (at(axis, index + 1) - below);
}

function blend(values: readonly number[], index: number, weight: number): number {
  const below = at(values, index);
  return weight === 0 ? below : below + (at(values, index + 1) - below) * weight;
}

export function linear(axis: Axis, values: readonly number[], x: number): number {
  const index = nodeBelow(axis, x);
  return blend(values, index, weightAbove(axis, index, x));
}

export function bilinear(rowAxis: Axis, columnAxis: Axis, grid: Grid, x: number, y: number) {
  const row = nodeBelow(rowAxis, x);
  const column = nodeBelow(columnAxis, y);
  const rowWeight = weightAbove(rowAxis, row, x);
  const columnWeight = weightAbove(columnAxis, column, y);
  const below = blend(grid[row] ?? [], column, columnWeight);
  if (rowWeight === 0) return below;
  return below + (blend(grid[row + 1] ?? [], column, columnWeight) - below) * rowWeight;
}

/** The one or two nodes that an answer at x rests on. */
export function nodesAround(axis: Axis, x: number): number[] {
  const index = nodeBelow(axis, x);
  return at(axis, index) === x ? [index] : [index, index + 1];
}
