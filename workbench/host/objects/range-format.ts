import { BorderStyleTypes, HorizontalAlign, VerticalAlign, WrapStrategy } from "@univerjs/presets";
import { choose, invalidArgument } from "../errors";
import type { Grid } from "../grid";
import type { Range } from "./range";

export const PIXELS_PER_POINT = 96 / 72;
const PIXELS_PER_INDENT = 6;

const HORIZONTAL = {
  Left: HorizontalAlign.LEFT,
  Center: HorizontalAlign.CENTER,
  Right: HorizontalAlign.RIGHT,
};
const VERTICAL = {
  Top: VerticalAlign.TOP,
  Center: VerticalAlign.MIDDLE,
  Bottom: VerticalAlign.BOTTOM,
};

/** An object whose properties can only be set. */
export function setters<T extends Record<string, (value: never) => unknown>>(handlers: T): object {
  const entries = Object.entries(handlers).map(([name, set]) => [name, { set }] as const);
  return Object.defineProperties({}, Object.fromEntries(entries));
}

export function colour(given: string) {
  if (!/^#[\dA-F]{6}$/i.test(given)) throw invalidArgument(`${given} is not a colour.`);
  return { rgb: given };
}

export function rangeFormat(grid: Grid, range: Range) {
  const pixels = (points: number) => Math.round(points * PIXELS_PER_POINT);
  const resize = (size: { h: number } | { w: number }) => {
    range.checkUnlocked();
    grid.resize(range.sheet, range.area, size);
  };
  const own = setters({
    horizontalAlignment: (side: string) => range.restyle({ ht: choose(HORIZONTAL, side) }),
    verticalAlignment: (side: string) => range.restyle({ vt: choose(VERTICAL, side) }),
    indentLevel: (level: number) =>
      range.restyle({ pd: { l: level * PIXELS_PER_INDENT, r: level * PIXELS_PER_INDENT } }),
    wrapText: (wraps: boolean) =>
      range.restyle({ tb: wraps ? WrapStrategy.WRAP : WrapStrategy.OVERFLOW }),
    columnWidth: (points: number) => resize({ w: pixels(points) }),
    rowHeight: (points: number) => resize({ h: pixels(points) }),
  });
  return Object.assign(own, {
    font: setters({
      name: (name: string) => range.restyle({ ff: name }),
      size: (points: number) => range.restyle({ fs: points }),
      bold: (on: boolean) => range.restyle({ bl: on ? 1 : 0 }),
      italic: (on: boolean) => range.restyle({ it: on ? 1 : 0 }),
      color: (color: string) => range.restyle({ cl: colour(color) }),
    }),
    fill: setters({ color: (color: string) => range.restyle({ bg: colour(color) }) }),
    borders: { getItem: (edge: string) => border(range, edge) },
  });
}

function border(range: Range, edge: string) {
  const last = range.getRow(range.rowCount - 1);
  const allButLast = () => range.getRow(0).getBoundingRect(range.getRow(range.rowCount - 2));
  const underlined = choose({ EdgeBottom: () => last, InsideHorizontal: allButLast }, edge)();
  return setters({
    style: (style: string) => choose({ Continuous: true }, style),
    color: (color: string) =>
      underlined.restyle({ bd: { b: { s: BorderStyleTypes.THIN, cl: colour(color) } } }),
  });
}
