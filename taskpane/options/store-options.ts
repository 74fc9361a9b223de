import type { KeptOption } from "../../sizing/options/kept-options";
import { needsUpgrade } from "../excel/port";
import type { Wizard } from "../state/use-wizard";
import { hasUnappliedOptions } from "../state/wizard-state";
import { compareOptions } from "./compare-options";

/** Options that wait for Apply may be another site's than the workbook's, so they are not written. */
export function hasOptionsOnSheet(wizard: Wizard): boolean {
  const { workbook } = wizard;
  return workbook.kind === "sizing" && !needsUpgrade(workbook) && !hasUnappliedOptions(wizard);
}

/** Writes the Options sheet, where a workbook is built. */
export async function storeOptions({ port, dispatch }: Wizard, options: KeptOption[]) {
  const workbook = await port?.open();
  if (!port || workbook?.kind !== "sizing" || needsUpgrade(workbook)) return;
  // The sheet sets the options beside the workbook's own design, not beside unapplied changes.
  const { template, saved } = workbook;
  const current = saved.problems.length === 0 ? { template, site: saved.site } : undefined;
  await port.writeOptions(options, await compareOptions(options, current));
  dispatch({ type: "optionsWritten", options, workbook: await port.open() });
}
