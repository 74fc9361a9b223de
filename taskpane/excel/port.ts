import type { TableId } from "../../src/site/input-tables";
import type { SavedState } from "../../src/site/saved-state";
import type { Site } from "../../src/site/site";
import type { Comparison } from "../../sizing/options/comparison";
import type { KeptOption } from "../../sizing/options/kept-options";
import type { TemplateId } from "../../workbook-templates/source/templates";
import type { SavedResults } from "../../sizing/upgrade";
import type { ExplainedCell, InsertOutcome, RepairOutcome, SelectedRange } from "./cell-outcomes";

/**
 * All that the pane can ask of Excel. Every promise rejects only with an ExcelFailure.
 * Calls run one at a time, in the order in which they were made.
 */
export interface ExcelPort {
  /** Looks at the workbook. It writes no cell, unless it has to roll back an unfinished Apply. */
  open(): Promise<WorkbookStatus>;
  /** Adds the template's sheets to a workbook that has no sizing, or leaves it as it was. */
  build(template: TemplateId, site: Site, onProgress?: OnProgress): Promise<Built>;
  /**
   * Writes the inputs in which `site` differs from the sheet, and adds and removes rows. Rows keep
   * the sheet's order. It refuses a workbook that needs an upgrade.
   * It writes nothing if the sheet's inputs are no longer those of `base`.
   */
  update(base: Sizing, site: Site, options?: UpdateOptions): Promise<UpdateOutcome>;
  /** The results that the sheets show, to compare with those of an upgrade. */
  readSavedResults(): Promise<SavedResults>;
  /** Replaces the Options sheet; with no options, removes it. */
  writeOptions(kept: ComparedOptions): Promise<void>;
  /** Removes the sheets and names of an unfinished build, and nothing else. */
  discardUnfinished(): Promise<void>;
  /** Call before the first `open`, so that `watch` also tells of an edit made in between. */
  startWatching(): void;
  /** Calls back when the status changes, after an edit or when the pane is shown. Returns how to stop. */
  watch(onChange: (status: WorkbookStatus) => void): () => void;
  /** Once watching has started, calls back after any edit of a cell. Returns how to stop. */
  watchEdits(onEdit: () => void): () => void;

  /** Opens an .xlsx file as a new workbook. On "refused", offer it as a download. */
  createWorkbook(bytes: Uint8Array): Promise<"opened" | "refused">;

  /** The used part of the selection. */
  readSelection(): Promise<SelectedRange>;
  /** Enters a formula, "=" and all, in the active cell. Asks first unless that cell is blank. */
  insertFormula(formula: string, options?: { overwrite: boolean }): Promise<InsertOutcome>;
  /** The CTX calls in the active cell or its spill, outermost first; none if it has no such formula. */
  explainSelection(): Promise<ExplainedCell>;
  /** Enters again each CTX formula that Excel no longer recognises. */
  repairFormulas(): Promise<RepairOutcome>;

  /** Undefined where Excel does not say; follow the system then. */
  theme(): OfficeTheme | undefined;
  drafts: DraftStore;
}

/** Its message is fit to show as it is, and says what became of the workbook. */
export class ExcelFailure extends Error {
  override name = "ExcelFailure";
}

export type WorkbookStatus =
  | { kind: "empty" } // no sizing; it may well have sheets of the user's
  | Sizing
  | { kind: "unfinished"; sheets: string[] }
  | { kind: "refused"; message: string };

/** A workbook from the wizard or from a shipped template. */
export interface Sizing {
  kind: "sizing";
  template: TemplateId;
  saved: SavedState;
  /** Other rules than today's built it, so no formula is compared with it. */
  isOlder: boolean;
  /** A sentence for each part of it that was deleted or broken. Its formulas are then not compared. */
  damage: string[];
  /** More rows are typed in than the sheets can size. An update adds the result rows. */
  needsRows: boolean;
  /** Where a formula of ours was changed, as "Zones!F7": the preview may differ from the sheet. */
  changedFormulas: string[];
  /** Notes and references that edits in the sheet have parted from their rows. An update mends them. */
  displaced: string[];
  /** What the user added on our sheets. Where formulas are not compared, only some is found. */
  additions: Addition[];
  /** Sheets that are not ours and hold something. */
  addedSheets: string[];
  options: KeptOption[];
  /** This reading found an Apply that was cut short, and undid it. */
  wasRolledBack?: boolean;
}

export interface ComparedOptions {
  options: KeptOption[];
  comparison: Comparison;
}

/** The pane reads such a workbook and never writes to it. Its changes go into an upgrade. */
export const needsUpgrade = (workbook: WorkbookStatus) =>
  workbook.kind === "sizing" && (workbook.isOlder || workbook.damage.length > 0);

export interface Addition {
  /** An "input formula" stands in an input's cell. */
  kind: "note" | "formula" | "input formula" | "comment";
  /** "Hosts!T7" */
  address: string;
  text: string;
}

export interface Built extends Sizing {
  /** The workbook is right, but a finishing touch failed. */
  warning?: string;
}

/** For each of a site's rows, the name under which the sheet knows it. A new row has none. */
export type SavedNames = Partial<Record<TableId, (string | undefined)[]>>;

export interface UpdateOptions {
  /** Without it, a renamed row counts as one removed and one added. */
  savedNames?: SavedNames;
  /** What the Options sheet is to show beside the updated design, so that one Undo takes back both. */
  optionsBeside?: (sizing: Sizing) => Promise<ComparedOptions>;
  onProgress?: OnProgress;
}

export interface UpdateOutcome {
  /** False where the sheet was edited since `base`: merge `sizing` into the draft and ask again. */
  applied: boolean;
  /** The workbook as it now stands, and the base of the next update. */
  sizing: Sizing;
  /** The Options sheet was written too. */
  renewsOptions?: boolean;
  /** The inputs are written, but something on the sheets needs a look. */
  warning?: string;
}

/** `fraction` runs from 0 to 1. */
export type OnProgress = (progress: { fraction: number; step: string }) => void;

export interface OfficeTheme {
  dark: boolean;
  /** "#RRGGBB" */
  background: string;
  foreground: string;
}

/** One draft for each workbook, kept on this machine. Neither call ever throws. */
export interface DraftStore {
  load(): string | undefined;
  /** Undefined removes the draft. */
  save(draft: string | undefined): void;
}
