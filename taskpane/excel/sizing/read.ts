import { InputError } from "../../../src/refusal";
import { STAMP_NAMES } from "../../../src/site/state-names";
import { SAVED_RESULT_NAMES } from "../../../sizing/upgrade";
import { takeInventory, type Inventory } from "../inventory";
import type { WorkbookStatus } from "../port";
import { hasApi, inExcel } from "../session";
import { inWorker } from "../sync/in-worker";
import type { RowHeight } from "../sync/row-heights";
import { queueValuesRead, takeSnapshot } from "./take-snapshot";
import { saveTieMemory } from "./tie-store";
import { findUnfinishedBuild } from "./unfinished";
import { refuseUnfinishedApply, rollBackInsertions, UNFINISHED_APPLY } from "./unfinished-apply";

const API_LEVEL = "1.14";

export function requireApi() {
  if (hasApi(API_LEVEL)) return;
  throw new InputError(
    `This Excel is too old: CTX Sizer needs ExcelApi ${API_LEVEL} (Microsoft 365, or Excel 2021 or later). Update Excel, or use a portable template.`,
  );
}

export async function readSizing(
  context: Excel.RequestContext,
  inventory: Inventory,
  plannedHeights?: RowHeight[],
) {
  const snapshot = await takeSnapshot(context, inventory);
  const { tieMemory, ...read } = await inWorker((jobs) => jobs.describe(snapshot, plannedHeights));
  saveTieMemory(tieMemory);
  return read;
}

/** Only with `rollsBack` does it write. An Apply that a colleague has under way must be left alone. */
export const readStatus = ({ rollsBack = false } = {}) =>
  inExcel("", async (context): Promise<WorkbookStatus> => {
    try {
      requireApi();
      let inventory = await takeInventory(context);
      const wasRolledBack = rollsBack && inventory.has(UNFINISHED_APPLY);
      if (wasRolledBack) {
        await rollBackInsertions(context);
        inventory = await takeInventory(context);
      }
      refuseUnfinishedApply(inventory);
      const unfinished = await findUnfinishedBuild(context, inventory);
      if (unfinished) return { kind: "unfinished", sheets: unfinished.sheets };
      if (!inventory.has(STAMP_NAMES.formatVersion)) return { kind: "empty" };
      const { sizing } = await readSizing(context, inventory);
      return { ...sizing, ...(wasRolledBack && { wasRolledBack }) };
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
