/** The steps that Undo and Redo go through. Each holds the whole of the user's work. */

import type { Step } from "./steps";
import type { Work } from "./stored-draft";

const MAX_STEPS = 100;

/** The work on one side of a change. */
export interface Moment extends Work {
  /** The change, as a sentence. */
  text: string;
  /** Where it was made. */
  step: Step;
}

/** The nearest moment is last in both lists. */
export interface History {
  undo: Moment[];
  redo: Moment[];
}

export type Direction = keyof History;

export const NO_HISTORY: History = { undo: [], redo: [] };

export const withMoment = ({ undo }: History, moment: Moment): History => ({
  undo: [...undo, moment].slice(-MAX_STEPS),
  redo: [],
});

/** The moment one step away, and the history from there. */
export function travel(history: History, direction: Direction, from: Work) {
  const moment = history[direction].at(-1);
  if (!moment) return undefined;
  const back: Direction = direction === "undo" ? "redo" : "undo";
  const moved = {
    ...history,
    [direction]: history[direction].slice(0, -1),
    [back]: [...history[back], { ...moment, ...from }],
  };
  return { moment, history: moved };
}

export const mapMoments = ({ undo, redo }: History, change: (work: Work) => Work): History => {
  const changed = (moment: Moment) => ({ ...moment, ...change(moment) });
  return { undo: undo.map(changed), redo: redo.map(changed) };
};
