import type { Site } from "../../../src/site/site";
import { failureFrom, NOTHING_CHANGED } from "../failure";
import { requireUnfiltered } from "../filters";
import { takeInventory } from "../inventory";
import { renewOptionsSheet } from "../options/options-sheet";
import type { Sizing, UpdateOptions, UpdateOutcome } from "../port";
import { fitToPages, raiseRows } from "../render/view";
import { asOneUndoStep, succeeds } from "../session";
import { inWorker } from "../sync/in-worker";
import type { UpdatePlan } from "../sync/plan-update";
import { readSizing } from "./read";
import { takeSnapshot } from "./take-snapshot";
import { saveTieMemory } from "./tie-store";
import { entireRows, refuseUnfinishedApply } from "./unfinished-apply";
import { writePlan } from "./write-plan";

const NOT_TIDIED =
  "The inputs are written, but Excel did not finish tidying up. Removed rows may have left blank ones, and long text may be cut off.";
const NOT_READ_BACK = "Your changes were written, but the pane could not read them back.";

const describeUnread = (sheet: string) =>
  `"${sheet}" has too many formulas to follow. Check any that refer to rows of results.`;

export const update = (base: Sizing, site: Site, options: UpdateOptions = {}) =>
  asOneUndoStep(NOTHING_CHANGED, async (context): Promise<UpdateOutcome> => {
    const { savedNames, optionsBeside, onProgress = () => {} } = options;
    onProgress({ fraction: 0, step: "Reading the workbook" });
    const inventory = await takeInventory(context);
    refuseUnfinishedApply(inventory);
    const snapshot = await takeSnapshot(context, inventory);
    onProgress({ fraction: 0.1, step: "Working out the changes" });
    const { sizing, plan } = await inWorker((jobs) =>
      jobs.planUpdate(snapshot, base, site, savedNames),
    );
    if (!plan) return { applied: false, sizing };

    await requireUnfiltered(context, [...plan.changedCells, ...plan.insertions]);
    // The worker calculates while Excel writes.
    const planned = inWorker((jobs) => jobs.findTallRows(sizing.template, plan.site, plan.sizes));
    const tallRows = planned.catch(() => undefined);
    await writePlan(context, plan, { inventory, snapshot, onProgress });
    saveTieMemory(plan.tieMemory);

    onProgress({ fraction: 0.75, step: "Tidying up" });
    const isTidied = await succeeds(tidy(context, plan));
    onProgress({ fraction: 0.8, step: "Calculating and checking the result" });
    const heights = await tallRows;
    // The changes stand by now, so a failure here is worth a second try.
    const read = async () => readSizing(context, await takeInventory(context), heights);
    const updated = await read()
      .catch(() => Excel.run({ delayForCellEdit: true }, (waiting) => waiting.sync()).then(read))
      .catch((error: unknown) => {
        throw failureFrom(error, NOT_READ_BACK);
      });
    const isFitted = heights && (await succeeds(raiseRows(context, updated.tallRows)));

    const kept = await optionsBeside?.(updated.sizing).catch(() => undefined);
    if (kept) onProgress({ fraction: 0.9, step: "Renewing the Options sheet" });
    const renewsOptions = !!kept && (await succeeds(renewOptionsSheet(context, kept)));
    onProgress({ fraction: 1, step: "Done" });
    const unread = (snapshot.unreadSheets ?? []).map(describeUnread);
    const warning = [
      ...plan.warnings,
      ...unread,
      ...(isTidied && isFitted ? [] : [NOT_TIDIED]),
    ].join(" ");
    return {
      applied: true,
      sizing: renewsOptions ? { ...updated.sizing, options: kept.options } : updated.sizing,
      ...(renewsOptions && { renewsOptions }),
      ...(warning && { warning }),
    };
  });

/** The steps that change no figure, and so need not be undone if one fails. */
async function tidy(context: Excel.RequestContext, { pages, deletions }: UpdatePlan) {
  const { worksheets, application } = context.workbook;
  for (const { sheet, print } of pages) fitToPages(worksheets.getItem(sheet), print);
  for (const rows of deletions) entireRows(context, rows).delete("Up");
  if (deletions.length > 0) application.calculate("Recalculate");
  await context.sync();
}
