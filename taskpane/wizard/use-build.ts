import { useState } from "react";
import type { ExcelPort, OnProgress, Sizing, UpdateOutcome } from "../excel/port";
import { download, workbookFile } from "../ui/download";
import { engine } from "../state/engine/engine";
import { messageOf } from "../ui/format";
import { rereadWorkbook, type Wizard } from "../state/use-wizard";
import type { Notice } from "../state/wizard-state";

export interface Progress {
  /** Absent where the work cannot tell. */
  fraction?: number;
  step: string;
}

/** Runs Build, Apply or Download. */
export function useBuild(wizard: Wizard) {
  const { port, workbook, template, site, savedNames, options, dispatch } = wizard;
  const [progress, setProgress] = useState<Progress>();
  const notify = (intent: Notice["intent"], text: string) =>
    dispatch({ type: "notify", notice: { intent, text } });

  /** The Options sheet sets the kept options beside the design, so it is written anew with it. */
  async function finish({ sizing, warning, renewsOptions }: Omit<UpdateOutcome, "applied">) {
    dispatch({ type: "written", sizing, warning });
    if (renewsOptions || (options.length === 0 && sizing.options.length === 0)) return;
    setProgress({ step: "Comparing the options" });
    const { storeOptions } = await import("../options/store-options");
    await storeOptions(wizard, options);
  }

  async function writeToExcel(excel: ExcelPort, onProgress: OnProgress) {
    if (workbook.kind !== "sizing") {
      const { warning, ...built } = await excel.build(template, site, onProgress);
      return finish({ sizing: built, warning });
    }
    const optionsBeside = async (sizing: Sizing) =>
      (await import("../options/store-options")).optionsBeside(sizing, options);
    const how = { savedNames, onProgress, ...(options.length > 0 && { optionsBeside }) };
    const outcome = await excel.update(workbook, site, how);
    if (outcome.applied) return finish(outcome);
    dispatch({ type: "workbookChanged", workbook: outcome.sizing });
    notify(
      "warning",
      "The sheet was edited meanwhile, so nothing was written. The pane now holds both sets of changes: check them and apply again.",
    );
  }

  async function downloadWorkbook() {
    const bytes = await engine.fill(template, site, "portable", { keptOptions: options });
    const file = workbookFile(bytes, template, site);
    download(file);
    notify("success", `Downloaded ${file.name}. It recalculates without the add-in.`);
  }

  async function build() {
    dispatch({ type: "notify" });
    setProgress({ step: "Preparing the workbook" });
    try {
      await (port ? writeToExcel(port, setProgress) : downloadWorkbook());
    } catch (error) {
      notify("error", messageOf(error));
      // A failure may have left an unfinished build, which has to be offered for removal.
      await rereadWorkbook(wizard).catch(() => undefined);
    } finally {
      setProgress(undefined);
    }
  }

  return { build, progress };
}
