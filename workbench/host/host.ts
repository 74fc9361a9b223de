import type { Grid } from "../grid/grid";
import { runBatch, type Answer, type Batch } from "./batch";
import { defaultConditions, type Conditions } from "./conditions";
import { ExcelError, notImplemented } from "./errors";
import { ExcelState } from "./excel-state";
import { FunctionRuntime } from "./function-runtime";
import { Workbook } from "./objects/workbook";
import { createTransport, type PaneLink, type RequestOptions } from "./transport";

const VISIBILITY_SERVICE = "Microsoft.AppRuntime.AppRuntimeService";
const FUNCTION_SERVICES = [
  "Microsoft.ExcelServices.CustomFunctions",
  "Microsoft.InternalService.AddinInternalService",
];

export interface RoundTrip {
  actions: number;
  requestBytes: number;
  responseBytes: number;
  error?: string;
}

export interface Failure {
  /** Counted from now: 1 is the next. */
  roundTrip: number;
  /** The share of its actions that run first: 0 for none, 0.5 for half, 1 for all but the last. */
  after: number;
  /** Every later round trip fails too, as when the connection is lost. */
  lasting?: boolean;
  code?: string;
}

export interface HostListener {
  onFault(message: string): void;
  onNewWorkbook(base64: string): void;
  onPaneVisibility(isVisible: boolean): void;
}

/** Stands where Excel would: it answers the pane's batches from the grid. */
export class Host {
  readonly state;
  readonly functions = new FunctionRuntime(() => this.pane);
  /** Those of the workbook API; the function runtime's own traffic is not counted. */
  readonly roundTrips: RoundTrip[] = [];
  readonly faults: string[] = [];
  pane?: PaneLink;
  private isPaneVisible = true;
  private comingChange?: { roundTrip: number; changes: Partial<Conditions> };
  private failure?: Failure;
  private answering = false;
  private lastAnswer: Promise<unknown> = Promise.resolve();
  /** Those under way. */
  private readonly answers = new Set<Promise<unknown>>();

  constructor(
    readonly grid: Grid,
    private readonly listener: HostListener,
  ) {
    this.state = new ExcelState(grid, (base64) => listener.onNewWorkbook(base64));
    grid.onCellEdit(() => this.reportsChanges && this.pane?.sheetsChanged(this.answering));
    grid.onSheetDeletion(() => this.reportsChanges && this.pane?.sheetDeleted());
  }

  get conditions() {
    return this.state.conditions;
  }

  /** Whether the pane has asked to be told of edits. */
  get reportsChanges() {
    return this.state.reportsChanges;
  }

  connectPane() {
    const { external, link } = createTransport(this);
    this.pane = link;
    this.state.reportsChanges = false;
    return external;
  }

  /** Forgets the pane, and all that a test has set or caused. */
  async reset() {
    this.pane = this.failure = this.comingChange = undefined;
    Object.assign(this.conditions, defaultConditions());
    if (this.grid.workbook.isCellEditing()) await this.grid.workbook.endEditingAsync(false);
    await Promise.all(this.answers);
    this.setPaneVisible(true);
    this.state.references.clear();
    this.roundTrips.length = this.faults.length = 0;
  }

  /** An edit inside a batch that waits for a calculation would be taken for the add-in's own. */
  async betweenBatches() {
    while (this.answering) await this.lastAnswer;
  }

  /** In a shared runtime, a closed pane keeps running and is not loaded again when it is shown. */
  setPaneVisible(isVisible: boolean) {
    if (isVisible === this.isPaneVisible) return;
    this.isPaneVisible = isVisible;
    this.listener.onPaneVisibility(isVisible);
    this.pane?.visibilityChanged(isVisible);
  }

  /** Changes the conditions just before a coming round trip: 1 is the next. */
  setConditionsAt(roundTrip: number, changes: Partial<Conditions>) {
    this.comingChange = { roundTrip: this.roundTrips.length + roundTrip, changes };
  }

  fail(failure: Failure | undefined) {
    this.failure = failure && { ...failure, roundTrip: this.roundTrips.length + failure.roundTrip };
  }

  fault(error: unknown): unknown {
    const message = error instanceof Error ? error.message : String(error);
    console.error(error);
    this.faults.push(message);
    this.listener.onFault(message);
    return error;
  }

  answer(request: string, options: RequestOptions) {
    const answer = this.answerInTurn(request, options);
    this.answers.add(answer);
    return answer.finally(() => this.answers.delete(answer));
  }

  private async answerInTurn(request: string, { waitsForCellEdit, undoGroup }: RequestOptions) {
    const batch = JSON.parse(request) as Batch;
    const isRuntimeTraffic = [...FUNCTION_SERVICES, VISIBILITY_SERVICE].some((service) =>
      request.includes(service),
    );
    if (isRuntimeTraffic) return JSON.stringify(await this.run(batch));
    if (!this.isEditingCell()) this.grid.calculation.stayPaused();
    do await new Promise((resume) => setTimeout(resume, 5));
    while (waitsForCellEdit && this.isEditingCell());
    const answer = this.lastAnswer.then(() =>
      this.roundTrip(batch, byteLength(request), undoGroup),
    );
    this.lastAnswer = answer;
    return answer;
  }

  private async roundTrip(batch: Batch, requestBytes: number, undoGroup?: string): Promise<string> {
    const trip: RoundTrip = { actions: batch.Actions.length, requestBytes, responseBytes: 0 };
    const number = this.roundTrips.push(trip);
    if (this.comingChange?.roundTrip === number) {
      Object.assign(this.conditions, this.comingChange.changes);
    }
    // Univer would put the results of a calculation under way into rows that have since moved.
    await this.grid.calculation.pause();
    this.answering = true;
    this.state.isInUndoGroup = undoGroup !== undefined;
    this.grid.undoHistory.start(this.state.hasApi("1.20"));
    let answer = await this.run(batch, (action) => {
      if (action === 0) this.checkRequest(requestBytes);
      this.injectFailure(number, action, trip.actions);
    });
    this.grid.flush();
    this.grid.undoHistory.finish(undoGroup ?? trip);
    this.state.isInUndoGroup = this.answering = false;
    this.grid.calculation.resumeSoon();
    trip.responseBytes = byteLength(JSON.stringify(answer));
    if (trip.responseBytes > this.conditions.maxPayloadBytes) answer = RESPONSE_TOO_LARGE;
    trip.error = answer.Error?.Code;
    return JSON.stringify(answer);
  }

  private run(batch: Batch, beforeAction: (index: number) => void = () => {}) {
    return runBatch(batch, {
      root: new Workbook(this.state),
      references: this.state.references,
      newObject: (type) => {
        if (FUNCTION_SERVICES.includes(type)) return this.functions;
        if (type === VISIBILITY_SERVICE) return this.visibilityService;
        throw notImplemented(type);
      },
      beforeAction,
      onFault: (error) => this.fault(error),
    });
  }

  private readonly visibilityService = {
    setAppRuntimeState: (state: string) => this.setPaneVisible(state === "Visible"),
  };

  private isEditingCell = () => this.conditions.editingCell || this.grid.workbook.isCellEditing();

  private checkRequest(requestBytes: number) {
    if (this.isEditingCell()) {
      throw new ExcelError("InvalidOperationInCellEditMode", "Excel is in cell-editing mode.");
    }
    if (requestBytes > this.conditions.maxPayloadBytes) {
      throw new ExcelError("RequestPayloadSizeLimitExceeded", "The request is too large.");
    }
  }

  private injectFailure(roundTrip: number, action: number, actions: number) {
    if (!this.failure) return;
    const { after, lasting, code = "GeneralException" } = this.failure;
    const isDue =
      roundTrip === this.failure.roundTrip
        ? action >= Math.min(after * actions, actions - 1)
        : lasting && roundTrip > this.failure.roundTrip;
    if (!isDue) return;
    throw new ExcelError(code, "There was an internal error while processing the request.");
  }
}

const byteLength = (text: string) => new TextEncoder().encode(text).length;

const RESPONSE_TOO_LARGE: Answer = {
  Results: [],
  Error: {
    Code: "ResponsePayloadSizeLimitExceeded",
    Message: "The response is too large.",
    ActionIndex: -1,
  },
};
