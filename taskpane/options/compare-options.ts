import { compareDesigns, type Comparison } from "../../sizing/options/comparison";
import type { Design } from "../../sizing/options/design";
import type { KeptOption } from "../../sizing/options/kept-options";
import { lineUp } from "../../sizing/options/line-up";
import { engine } from "../state/engine/engine";

/** Sizes the options and the current design by today's rules, and compares them. */
export async function compareOptions(
  options: KeptOption[],
  current?: Design,
  signal?: AbortSignal,
): Promise<Comparison> {
  const { designs, problems } = lineUp(options, current);
  const sized = designs.map(async (design) => ({
    ...design,
    result: await engine.size(design.template, design.site, signal),
  }));
  return compareDesigns(await Promise.all(sized), problems);
}
