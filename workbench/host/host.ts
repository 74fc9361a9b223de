import { runBatch, type Answer, type Batch } from "./batch";
import { usualConditions } from "./conditions";
import { ExcelError, lacking } from "./errors";
import { createExternal, type PaneLink } from "./external";
import { FunctionRuntime } from "./function-runtime";
import type { Grid } from "./grid";
import { Workbook } from "./objects/workbook";

/** Excel on the web allows this much in a request, and in a response. */
const PAYLOAD_LIMIT_BYTES = 5_000_000;
const RUNTIME_SERVICES = [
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

export interface Onlooker {
  onFault(message: string): void;
  onNewWorkbook(base64: string): void;
}

/** Stands where Excel would: it answers the pane's batches from the grid. */
export class Host {
  readonly conditions = usualConditions();
  readonly settings = new Map<string, string>();
  readonly functions = new FunctionRuntime(() => this.pane);
  readonly references = new Map<string, object>();
  /** Those of the workbook API; the function runtime's own traffic is not counted. */
  readonly roundTrips: RoundTrip[] = [];
  readonly faults: string[] = [];
  pane?: PaneLink;
  reportsChanges = false;
  private failure?: Failure;
  private answering = false;
  private lastAnswer: Promise<unknown> = Promise.resolve();

  constructor(
    readonly grid: Grid,
    readonly onlooker: Onlooker,
  ) {
    grid.onEdit(() => this.reportsChanges && this.pane?.sheetsChanged(this.answering));
  }

  connectPane() {
    const { external, link } = createExternal(this);
    this.pane = link;
    this.reportsChanges = false;
    return external;
  }

  fail(failure: Failure | undefined) {
    this.failure = failure && { ...failure, roundTrip: this.roundTrips.length + failure.roundTrip };
  }

  fault(error: unknown): unknown {
    const message = error instanceof Error ? error.message : String(error);
    console.error(error);
    this.faults.push(message);
    this.onlooker.onFault(message);
    return error;
  }

  async answer(request: string, { waitsForCellEdit }: { waitsForCellEdit: boolean }) {
    const batch = JSON.parse(request) as Batch;
    const isRuntimeTraffic = RUNTIME_SERVICES.some((service) => request.includes(service));
    if (isRuntimeTraffic) return JSON.stringify(await this.run(batch));
    do await new Promise((resume) => setTimeout(resume, 5));
    while (waitsForCellEdit && this.isEditingCell());
    const answer = this.lastAnswer.then(() => this.roundTrip(batch, byteLength(request)));
    this.lastAnswer = answer;
    return answer;
  }

  private async roundTrip(batch: Batch, requestBytes: number): Promise<string> {
    const trip: RoundTrip = { actions: batch.Actions.length, requestBytes, responseBytes: 0 };
    const number = this.roundTrips.push(trip);
    // Univer would put the results of a calculation under way into rows that have since moved.
    await this.grid.calculated();
    this.answering = true;
    let answer = await this.run(batch, (action) => {
      if (action === 0) this.admit(requestBytes);
      this.injectFailure(number, action, trip.actions);
    });
    this.answering = false;
    trip.responseBytes = byteLength(JSON.stringify(answer));
    if (trip.responseBytes > PAYLOAD_LIMIT_BYTES) answer = RESPONSE_TOO_LARGE;
    trip.error = answer.Error?.Code;
    return JSON.stringify(answer);
  }

  private run(batch: Batch, beforeAction: (index: number) => void = () => {}) {
    return runBatch(batch, {
      root: new Workbook(this),
      references: this.references,
      newObject: (type) => {
        if (RUNTIME_SERVICES.includes(type)) return this.functions;
        throw lacking(type);
      },
      beforeAction,
      onFault: (error) => this.fault(error),
    });
  }

  private isEditingCell = () => this.conditions.editingCell || this.grid.workbook.isCellEditing();

  private admit(requestBytes: number) {
    if (this.isEditingCell()) {
      throw new ExcelError("InvalidOperationInCellEditMode", "Excel is in cell-editing mode.");
    }
    if (requestBytes > PAYLOAD_LIMIT_BYTES) {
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

const byteLength = (text: string) => new Blob([text]).size;

const RESPONSE_TOO_LARGE: Answer = {
  Results: [],
  Error: {
    Code: "ResponsePayloadSizeLimitExceeded",
    Message: "The response is too large.",
    ActionIndex: -1,
  },
};
