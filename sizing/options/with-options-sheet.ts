import type { WorkbookPlan } from "../../src/workbook/plan";
import { sizeSite } from "../size-site";
import { compareDesigns } from "./comparison";
import type { Design } from "./design";
import type { KeptOption } from "./kept-options";
import { lineUp } from "./line-up";
import { planOptionsSheet } from "./sheet";

/** Sizes the options by today's rules, and puts their sheet after the first. */
export function withOptionsSheet(
  plan: WorkbookPlan,
  current: Design,
  options: KeptOption[] = [],
  date = new Date(),
): WorkbookPlan {
  const [first, ...others] = plan.sheets;
  if (!first || options.length === 0) return plan;
  const { designs, problems } = lineUp(options, current);
  const sized = designs.map((each) => ({ ...each, result: sizeSite(each.template, each.site) }));
  const comparison = compareDesigns(sized, problems);
  const { sheet, names } = planOptionsSheet({ options, comparison, date });
  return {
    ...plan,
    sheets: [first, { ...sheet, locked: first.locked }, ...others],
    names: new Map([...plan.names, ...names]),
  };
}
