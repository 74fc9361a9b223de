import { InputError } from "../../src/refusal";
import { CURRENT_DESIGN, openOption, type Design, type NamedDesign } from "./design";
import { isSameDesign } from "./differences";
import type { KeptOption } from "./kept-options";

export interface LineUp {
  designs: NamedDesign[];
  /** Why an option is left out. */
  problems: string[];
}

/** The options, after the current design unless that is one of them. */
export function lineUp(options: KeptOption[], current?: Design, name = CURRENT_DESIGN): LineUp {
  const designs: NamedDesign[] = [];
  const problems: string[] = [];
  for (const option of options) {
    try {
      designs.push(openOption(option));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(error.message);
    }
  }
  if (current) {
    const same = designs.find((design) => isSameDesign(design, current));
    // The option may have been kept under an earlier customer or revision.
    if (same) Object.assign(same, { site: current.site, isCurrent: true });
    else designs.unshift({ name, template: current.template, site: current.site, isCurrent: true });
  }
  return { designs, problems };
}

export const currentFirst = (designs: NamedDesign[]) =>
  [...designs].sort((a, b) => Number(b.isCurrent ?? false) - Number(a.isCurrent ?? false));
