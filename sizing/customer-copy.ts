/** What goes into a workbook for the customer. The pane and the command both make it from this. */

import { InputError, quote } from "../src/refusal";
import { handOver, type HandOver } from "../src/site/hand-over";
import type { Site } from "../src/site/site";
import { openOption, replaceOption } from "./options/design";
import type { KeptOption } from "./options/kept-options";

export const OPTIONS = "the kept options";

export interface CopyChoices {
  withNotes?: boolean;
  withOptions?: boolean;
}

export interface CustomerCopy extends HandOver {
  keptOptions: KeptOption[];
}

/** An option stores a whole site, so the same is left out of it. */
export function customerCopy(
  site: Site,
  options: KeptOption[],
  choices: CopyChoices,
): CustomerCopy {
  const copy = handOver(site, choices);
  const leftOut = new Set(copy.leftOut);
  if (!choices.withOptions) {
    if (options.length > 0) leftOut.add(OPTIONS);
    return { site: copy.site, keptOptions: [], leftOut: [...leftOut] };
  }
  const keptOptions = options.flatMap((option) => {
    try {
      const design = openOption(option);
      const handed = handOver(design.site, choices);
      for (const phrase of handed.leftOut) leftOut.add(phrase);
      return replaceOption([option], option.name, { ...design, site: handed.site });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      leftOut.add(`the option ${quote(option.name)}, which cannot be read`);
      return [];
    }
  });
  return { site: copy.site, keptOptions, leftOut: [...leftOut] };
}
