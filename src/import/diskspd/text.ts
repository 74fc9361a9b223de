import { InputError } from "../../refusal";
import { decimalMarkOf, mean, toNumber } from "../common/numbers";
import { newTarget, type SpanResult, type TargetSettings } from "./result";

const TABLE_TITLE = /^(Total|Read|Write) IO$/;
/** Older releases show a rate limit only in the command line. */
const LIMIT_FLAG = /\s[-/]g0*[1-9]/;

export const isDiskSpdText = (head: string[]) =>
  head.some((line) =>
    /^\s*(Command Line: .*diskspd|Input parameters:\s*$|Results for timespan \d|Total IO\s*$)/i.test(
      line,
    ),
  );

/** A file can hold several uses of the command among prompts, each with several time spans. */
export function readDiskSpdText(lines: Iterable<string>): SpanResult[] {
  const results: SpanResult[] = [];
  let spans: TargetSettings[][] = [];
  let targets: TargetSettings[] = [];
  let pool = { threads: NaN, requests: NaN };
  /** The table that is open, until its "total:" row. The percentiles have such a row too. */
  let table: { title: string; columns: string[]; rows: number } | undefined;
  let hasLimitFlag = false;
  let number = 0;

  for (const raw of lines) {
    const line = raw.slice(0, 500).trim();
    number++;
    const value = Number(/\d+/.exec(line)?.[0]);
    const title = TABLE_TITLE.exec(line)?.[1];
    if (title) table = { title, columns: [], rows: 0 };
    else if (line.startsWith("Command Line:")) hasLimitFlag = LIMIT_FLAG.test(raw);
    else if (line === "Input parameters:") spans = [];
    else if (line.startsWith("timespan:")) spans.push([]);
    else if (line.startsWith("path:")) {
      spans.at(-1)?.push({ ...newTarget(line.replace(/^path: *'?/, "")), isLimited: hasLimitFlag });
    } else if (line.startsWith("Results for timespan")) {
      targets = spans[value - 1] ?? [];
      hasLimitFlag = false;
      pool = { threads: NaN, requests: NaN };
    } else if (line.startsWith("thread count:")) pool.threads = value;
    else if (line.startsWith("request count:")) pool.requests = value;
    else if (!table) readSetting(line, value, spans.at(-1)?.at(-1));
    else if (/^thread *\|/.test(line)) table.columns = splitCells(line).slice(1);
    else if (/^\d+ *\|/.test(line)) table.rows++;
    else if (line.startsWith("total:")) {
      const total = readTotal(line, table.columns, number);
      const last = results.at(-1);
      if (table.title === "Total") {
        const perTarget = table.rows * mean(targets.map(({ outstandingIos }) => outstandingIos));
        const queueDepth = pool.threads * pool.requests || perTarget;
        results.push({ ...total, writes: NaN, queueDepth, targets });
      } else if (last) last.writes = table.title === "Write" ? total.ios : last.ios - total.ios;
      table = undefined;
    }
  }
  return results;
}

const splitCells = (line: string) => line.split("|").map((cell) => cell.trim());

function readSetting(line: string, value: number, target: TargetSettings | undefined): void {
  if (!target) return;
  // Older releases say "software and hardware write cache disabled".
  if (/^software .*cache disabled/.test(line)) target.bypassesCache = true;
  if (/^(throughput rate-limited|think time:)/.test(line) && value > 0) target.isLimited = true;
  if (line.startsWith("using random I/O")) target.randomShare = 1;
  if (line.startsWith("using mixed random/sequential")) target.randomShare = value / 100;
  if (line.startsWith("number of outstanding I/O")) target.outstandingIos = value;
}

/** Columns vary with -L and -D, so their names find them. */
function readTotal(line: string, columns: string[], lineNumber: number) {
  const cells = splitCells(line.slice("total:".length));
  const [bytes = NaN, ios = NaN, iops = NaN, responseMs = NaN] = [
    "bytes",
    "I/Os",
    "I/O per s",
    "AvgLat",
  ]
    .map((name) => cells[columns.indexOf(name)] ?? "")
    .map((cell) => toNumber(cell, decimalMarkOf(cell) ?? "."));
  if (!(iops >= 0 && ios >= 0)) {
    throw new InputError(
      `line ${lineNumber}: this total has no I/Os per second: give DiskSpd's output whole`,
    );
  }
  return { bytes, ios, iops, responseMs };
}
