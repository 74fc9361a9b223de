import { isCellEditMode } from "./failure";
import type { WorkbookStatus } from "./port";

const QUIET_MS = 400;

type Listener = (status: WorkbookStatus) => void;

/** Reads the workbook again once a person pauses in editing it, and tells of any difference. */
export class Watcher {
  private readonly listeners = new Set<Listener>();
  private readonly editListeners = new Set<() => void>();
  private known?: WorkbookStatus;
  private subscription?: Promise<void>;
  private timer?: number;
  /** An edit came while there was no listener. */
  private isBehind = false;

  constructor(private readonly readStatus: () => Promise<WorkbookStatus>) {}

  start() {
    // Without events nothing is lost: an update checks for newer edits itself.
    this.subscription ??= this.subscribe().catch(() => (this.subscription = undefined));
  }

  add(listener: Listener): () => void {
    this.listeners.add(listener);
    this.start();
    if (this.isBehind) this.lookSoon();
    return () => this.listeners.delete(listener);
  }

  /** Its listeners hear of every edit at once, in any sheet, whether or not there is a sizing. */
  onEdit(listener: () => void): () => void {
    this.editListeners.add(listener);
    return () => this.editListeners.delete(listener);
  }

  remember<Status extends WorkbookStatus>(status: Status): Status {
    this.known = status;
    return status;
  }

  edited() {
    for (const listener of this.editListeners) listener();
    this.lookSoon();
  }

  lookSoon() {
    window.clearTimeout(this.timer);
    this.isBehind = this.listeners.size === 0;
    if (this.isBehind || this.known?.kind === "empty") return;
    this.timer = window.setTimeout(() => void this.look(), QUIET_MS);
  }

  private async subscribe() {
    const edits = Excel.run({ delayForCellEdit: true }, async (context) => {
      context.workbook.worksheets.onChanged.add(({ triggerSource }) => {
        if (triggerSource !== "ThisLocalAddin") this.edited();
        return Promise.resolve();
      });
      context.workbook.worksheets.onDeleted.add(() => Promise.resolve(this.edited()));
      await context.sync();
    });
    // In a shared runtime the page lives on while the pane is closed, and is not loaded again.
    const showing = Office.addin.onVisibilityModeChanged(({ visibilityMode }) => {
      if (visibilityMode === Office.VisibilityMode.taskpane) void this.look();
    });
    await Promise.all([edits, showing]);
  }

  private async look() {
    const status = await this.readStatus().catch((failure: Error) => {
      if (isCellEditMode(failure.cause)) this.lookSoon();
    });
    if (!status || JSON.stringify(status) === JSON.stringify(this.known)) return;
    this.remember(status);
    for (const listener of this.listeners) listener(status);
  }
}
