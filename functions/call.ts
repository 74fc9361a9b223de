import type { Argument, Result, ResultCell } from "./adapter/cells";
import { CATALOGUE } from "./catalogue";

const BY_NAME = new Map(CATALOGUE.map((fn) => [fn.name, fn]));

/** Calls a function as a cell would, without Excel. */
export function callRows(name: string, ...args: Argument[]): Result {
  const fn = BY_NAME.get(name);
  if (!fn) throw new Error(`There is no function ${name}.`);
  return fn.run(args);
}

/** The first cell of the result. */
export const call = (name: string, ...args: Argument[]): ResultCell =>
  callRows(name, ...args)[0]?.[0] ?? "";
