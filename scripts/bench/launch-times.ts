/** The work that the function rows share: its inputs, the built function and the bare loop. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { runInThisContext } from "node:vm";
import * as published from "../../src/measurements/broker";
import { DIST } from "../build/outputs";

export type Column = number[][];
export interface Inputs {
  users: Column;
  rttMs: Column;
  concurrency: Column;
}

export const VERSION = "7.7";

/** Rows that all differ, spread evenly over the part of the 7.7 table that has no holes. */
export function inputsOf(rows: number): Inputs {
  const column = (from: number, to: number, stride: number) =>
    Array.from({ length: rows }, (_, row) => [from + (to - from) * (((row + 1) * stride) % 1)]);
  return {
    users: column(100, 20_000, Math.PI).map((row) => row.map(Math.round)),
    rttMs: column(10, 250, Math.SQRT2),
    concurrency: column(12, 36, Math.E).map((row) => row.map(Math.round)),
  };
}

/** BROKER_TIME_TO_LAUNCH as the built bundle hands it to Excel. */
export function builtTimeToLaunch() {
  const associated = new Map<string, (...args: unknown[]) => Column>();
  const associate = associated.set.bind(associated);
  Object.assign(globalThis, { CustomFunctions: { associate, Error } });
  // In this context, since arrays that cross between contexts are slow in a way Excel's are not.
  runInThisContext(readFileSync(path.join(DIST, "functions.js"), "utf8"));
  const fn = associated.get("BROKER_TIME_TO_LAUNCH");
  assert(fn);
  return fn;
}

// Copied, because tsx turns each use of an import into a call, which would slow the baseline.
const LAUNCHES = published.LAUNCHES_PER_TEST;
const RTTS = Float64Array.from(published.BROKER_RTTS_MS);
const LEVELS = Float64Array.from(published.BROKER_CONCURRENCIES);
const TIMES = Float64Array.from(published.RUNS_7_7, ({ timeS }) => timeS ?? 0);

/* eslint-disable @typescript-eslint/no-non-null-assertion -- a bare loop checks nothing */
export function bareLoop({ users, rttMs, concurrency }: Inputs): Column {
  const result = new Array<number[]>(users.length);
  for (let row = 0; row < users.length; row++) {
    const rtt = rttMs[row]![0]!;
    const level = concurrency[row]![0]!;
    let i = 0;
    let j = 0;
    while (rtt > RTTS[i + 1]!) i++;
    while (level > LEVELS[j + 1]!) j++;
    const down = (rtt - RTTS[i]!) / (RTTS[i + 1]! - RTTS[i]!);
    const across = (level - LEVELS[j]!) / (LEVELS[j + 1]! - LEVELS[j]!);
    const at = i * LEVELS.length + j;
    const below = at + LEVELS.length;
    const near = TIMES[at]! + (TIMES[at + 1]! - TIMES[at]!) * across;
    const far = TIMES[below]! + (TIMES[below + 1]! - TIMES[below]!) * across;
    result[row] = [((near + (far - near) * down) * users[row]![0]!) / LAUNCHES];
  }
  return result;
}
/* eslint-enable @typescript-eslint/no-non-null-assertion */

/** A race counts only if both sides did the same work. */
export function assertSameAnswers(answers: readonly (readonly unknown[])[], inputs: Inputs) {
  for (const [row, [expected]] of bareLoop(inputs).entries()) {
    const ratio = Number(answers[row]?.[0]) / Number(expected);
    assert(Math.abs(ratio - 1) < 1e-9, `Row ${row + 1} differs from the bare loop's.`);
  }
}
