import type { KeptOption } from "../../sizing/options/kept-options";
import { needsUpgrade, type Sizing } from "../excel/port";
import type { Wizard } from "../state/use-wizard";
import { hasUnappliedOptions } from "../state/wizard-state";
import { compareOptions } from "./compare-options";

/** Options that wait for Apply may be another site's than the workbook's, so they are not written. */
export function hasOptionsOnSheet(wizard: Wizard): boolean {
  const { workbook } = wizard;
  return workbook.kind === "sizing" && !needsUpgrade(workbook) && !hasUnappliedOptions(wizard);
}

/** The sheet sets the options beside the workbook's own design, not beside unapplied changes. */
export async function optionsBeside({ template, saved }: Sizing, options: KeptOption[]) {
  const current = saved.problems.length === 0 ? { template, site: saved.site } : undefined;
  return { options, comparison: await compareOptions(options, current) };
}

/** Writes the Options sheet, where a workbook is built. */
export async function storeOptions({ port, dispatch }: Wizard, options: KeptOption[]) {
  const workbook = await port?.open();
  if (!port || workbook?.kind !== "sizing" || needsUpgrade(workbook)) return;
  await port.writeOptions(await optionsBeside(workbook, options));
  dispatch({ type: "optionsWritten", options, workbook: await port.open() });
}
