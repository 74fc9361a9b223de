import { InputError } from "../../../src/refusal";
import { STAMP_NAMES } from "../../../src/site/state-names";
import { SAVED_RESULT_NAMES } from "../../../sizing/upgrade";
import { takeInventory } from "../inventory";
import type { WorkbookStatus } from "../port";
import { inExcel } from "../session";
import { inWorker } from "../sync/in-worker";
import { queueValuesRead, takeSnapshot } from "./take-snapshot";
import { findUnfinishedBuild } from "./unfinished";

const API_LEVEL = "1.14";

export function requireApi() {
  if (Office.context.requirements.isSetSupported("ExcelApi", API_LEVEL)) return;
  throw new InputError(
    `This Excel is too old: CTX Sizer needs ExcelApi ${API_LEVEL} (Microsoft 365, or Excel 2021 or later). Update Excel, or use a portable template.`,
  );
}

export const readStatus = () =>
  inExcel("", async (context): Promise<WorkbookStatus> => {
    try {
      requireApi();
      const inventory = await takeInventory(context);
      const unfinished = await findUnfinishedBuild(context, inventory);
      if (unfinished) return { kind: "unfinished", sheets: unfinished.sheets };
      if (!inventory.has(STAMP_NAMES.formatVersion)) return { kind: "empty" };
      const snapshot = await takeSnapshot(context, inventory);
      return await inWorker((jobs) => jobs.describe(snapshot));
    } catch (error) {
      if (error instanceof InputError) return { kind: "refused", message: error.message };
      throw error;
    }
  });

export const readSavedResults = () =>
  inExcel("", async (context) => {
    const inventory = await takeInventory(context, (name) => SAVED_RESULT_NAMES.includes(name));
    const results = queueValuesRead(context, inventory, SAVED_RESULT_NAMES);
    await context.sync();
    return results();
  });
