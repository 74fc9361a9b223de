/**
 * The office.js that npm has is older than ExcelApi 1.18. This adds the two later features that the
 * add-in uses, in a way that only the workbench's host understands.
 */

/** A request's flags hold the number of its undo group from this bit up. */
export const UNDO_GROUP_SHIFT = 20;
const MAX_GROUPS = 1000;

type Task = (context: { _requestFlagModifier: number }) => Promise<unknown>;

interface OfficeGlobals {
  Excel: {
    run: (...args: unknown[]) => Promise<unknown>;
    Workbook: { prototype: object };
    CommentCollection: unknown;
  };
  OfficeExtension: { BatchApiHelper: { createPropertyObject: (...args: unknown[]) => unknown } };
}

export function addNewerApi(pane: unknown) {
  const { Excel, OfficeExtension } = pane as OfficeGlobals;
  // A note has the content and the location that a comment has.
  Object.defineProperty(Excel.Workbook.prototype, "notes", {
    get(): unknown {
      const helper = OfficeExtension.BatchApiHelper;
      return helper.createPropertyObject(Excel.CommentCollection, this, "Notes", true, 4);
    },
  });

  const { run } = Excel;
  let groups = 0;
  Excel.run = (...args) => {
    const [options, task] = args as [{ mergeUndoGroup?: boolean }, Task];
    if (!options.mergeUndoGroup) return run(...args);
    const group = (groups++ % MAX_GROUPS) + 1;
    const grouped: Task = (context) => {
      context._requestFlagModifier |= group << UNDO_GROUP_SHIFT;
      return task(context);
    };
    return run(options, grouped);
  };
}
