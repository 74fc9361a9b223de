/** What the buttons of the Options section ask of the wizard. Each may throw an InputError. */

import { changesBetween } from "../../src/site/changes";
import { columnOf } from "../../src/site/input-tables";
import { nameKey } from "../../src/site/tables/table";
import {
  keepOption,
  openOption,
  removeOption,
  renameOption,
  replaceOption,
  type Design,
} from "../../sizing/options/design";
import type { KeptOption } from "../../sizing/options/kept-options";
import { lineUp } from "../../sizing/options/line-up";
import type { Action } from "../state/actions";

export type OptionsAction = Extract<Action, { type: "setOptions" | "restore" }>;

const set = (options: KeptOption[], text: string): OptionsAction => ({
  type: "setOptions",
  options,
  text,
});

export const optionNamed = (options: KeptOption[], name: string) =>
  options.find((option) => nameKey(option.name) === nameKey(name));

/** The option that is the same design, whatever its title page and notes. */
export function keptAs(options: KeptOption[], design?: Design): KeptOption | undefined {
  const same = lineUp(options, design).designs.find(({ isCurrent }) => isCurrent);
  return options.find(({ name }) => name === same?.name);
}

export function suggestedName(options: KeptOption[]): string {
  let number = options.length + 1;
  while (optionNamed(options, `Option ${number}`)) number++;
  return `Option ${number}`;
}

/** Under a name that is in use, it replaces that option. */
export function keeping(options: KeptOption[], name: string, design: Design): OptionsAction {
  const old = optionNamed(options, name);
  return old
    ? set(replaceOption(options, old.name, design), `Replaced ${old.name}.`)
    : set(keepOption(options, name, design), `Kept as ${name}.`);
}

export const renaming = (options: KeptOption[], from: string, to: string) =>
  set(renameOption(options, from, to), `Renamed ${from} to ${to}.`);

export const removing = (options: KeptOption[], name: string) =>
  set(removeOption(options, name), `Removed ${name}.`);

/**
 * Brings an option back. `leaving` is the design to hold on to: it is kept under a new name or, if
 * it is kept already, its option takes the notes that were written since.
 */
export function restoring(
  options: KeptOption[],
  option: KeptOption,
  leaving?: Design,
): OptionsAction {
  const { site, template } = openOption(option);
  const restore = { type: "restore", site, template, text: `Restored ${option.name}.` } as const;
  if (!leaving) return { ...restore, options };
  const kept = keptAs(options, leaving);
  if (!kept) {
    const name = suggestedName(options);
    const text = `Kept the design as ${name}, and restored ${option.name}.`;
    return { ...restore, text, options: keepOption(options, name, leaving) };
  }
  const hasNewNotes = changesBetween(openOption(kept).site, leaving.site).some(
    ({ place }) =>
      "table" in place && place.field && columnOf(place.table, place.field).owner === "private",
  );
  return {
    ...restore,
    options: hasNewNotes ? replaceOption(options, kept.name, leaving) : options,
  };
}
