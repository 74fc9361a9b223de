import { InputError, quote } from "../../refusal";
import { finiteOrNull, sum, toNumber, type DecimalMark } from "../common/numbers";
import { cellAt, findColumn, describeCell, type Row } from "../common/table";
import type { DiskRun } from "../disk-test/run";

/** `name` is that of the run's access specification, which gives the rest. */
export type Measured = Omit<
  DiskRun,
  "number" | "randomShare" | "disks" | "isLimited" | "mayBeCached"
>;

const COLUMNS = {
  type: "targettype",
  target: "targetname",
  name: "accessspecificationname",
  time: "timestamp",
  iops: "iops",
  writeIops: "writeiops",
  bytesRead: "bytesread",
  bytesWritten: "byteswritten",
  reads: "readios",
  writes: "writeios",
  queueDepth: "queuedepth",
  responseMs: "averageresponsetime",
};
type Column = keyof typeof COLUMNS;

/** A worker's rows for its several disks follow each other at once; its next sample comes later. */
const SAME_SAMPLE_MS = 400;

/** The rows under one results header. Versions differ in their columns, so names find them. */
export class ResultsReader {
  private columns: Map<string, number | undefined>;
  private workers = new Map<
    string,
    { samples: number; at: number; iops: number; writes: number }
  >();
  private name = "";
  private isTotalled = false;
  private hasUnnamed = false;

  constructor(
    private header: Row,
    private mark: DecimalMark,
  ) {
    this.columns = new Map(
      Object.entries(COLUMNS).map(([key, title]) => [key, findColumn(header, title)]),
    );
  }

  private text = (row: Row, column: Column) => String(cellAt(row, this.columns.get(column)));
  private number = (row: Row, column: Column) =>
    toNumber(cellAt(row, this.columns.get(column)), this.mark);

  typeOf = (row: Row) => this.text(row, "type").toUpperCase();

  targetOf = (row: Row) => this.text(row, "target");

  private iops(row: Row): number {
    const iops = this.number(row, "iops");
    if (iops >= 0) return iops;
    const where = describeCell(row, this.columns.get("iops") ?? 0, this.header);
    throw new InputError(`${where}: ${quote(this.text(row, "iops"))} is not a number of IOPS`);
  }

  total(row: Row): Measured {
    this.workers.clear();
    this.isTotalled = true;
    const iops = this.iops(row);
    const bytes = this.number(row, "bytesRead") + this.number(row, "bytesWritten");
    const transfers = this.number(row, "reads") + this.number(row, "writes");
    return {
      name: this.text(row, "name"),
      iops,
      writeShare: finiteOrNull(this.number(row, "writeIops") / iops),
      blockBytes: finiteOrNull(Math.round(bytes / transfers)),
      queueDepth: finiteOrNull(this.number(row, "queueDepth")),
      responseMs: finiteOrNull(this.number(row, "responseMs")),
    };
  }

  /** Only the `inst` file samples its workers. Elsewhere their rows repeat the total. */
  addWorker(row: Row): void {
    const [, clock, ms = "0"] =
      /^(.*:\d\d:\d\d)(?:[:.,](\d{3}))?$/.exec(this.text(row, "time")) ?? [];
    const name = this.text(row, "name");
    this.name ||= name;
    this.hasUnnamed ||= name === "";
    // Among unnamed samples, a named row is the worker's own closing mean.
    if (!clock || (name && (this.hasUnnamed || this.isTotalled))) return;

    const at = Date.parse(clock) + Number(ms);
    const target = this.targetOf(row);
    const worker = this.workers.get(target) ?? { samples: 0, at: NaN, iops: 0, writes: 0 };
    this.workers.set(target, worker);
    if (!(Math.abs(at - worker.at) < SAME_SAMPLE_MS))
      Object.assign(worker, { at, samples: worker.samples + 1 });
    worker.iops += this.iops(row);
    worker.writes += this.number(row, "writeIops");
  }

  sumOfWorkers(): Measured | undefined {
    const workers = [...this.workers.values()];
    if (workers.length === 0) return undefined;
    const iops = sum(workers.map((worker) => worker.iops / worker.samples));
    const writeShare = finiteOrNull(
      sum(workers.map((worker) => worker.writes / worker.samples)) / iops,
    );
    return {
      name: this.name,
      iops,
      writeShare,
      blockBytes: null,
      queueDepth: null,
      responseMs: null,
    };
  }
}
