import { InputError } from "../../refusal";
import type { Interview } from "../common/interview";
import { ResultsReader, type Measured } from "./results-reader";
import { warnOfDoubts, type DiskRun, type DiskTest } from "../disk-test/run";
import { finiteOrNull, findDecimalMark, sum, toNumber, type DecimalMark } from "../common/numbers";
import { cellAt, findColumn, describeCell, type Row, type Table } from "../common/table";

type Specification = Pick<DiskRun, "blockBytes" | "randomShare" | "isLimited">;

const isResultsHeader = (row: Row) =>
  row.cells.some((cell) => typeof cell === "string" && /^'?target ?type$/i.test(cell)) &&
  findColumn(row, "iops") !== undefined;

export const isIometer = ({ head }: Table) =>
  head.some(
    (row) =>
      isResultsHeader(row) ||
      (findColumn(row, "testtype") === 0 && findColumn(row, "testdescription") === 1),
  );

export function readIometer(table: Table, interview: Interview): DiskTest {
  const mark = findDecimalMark(iopsCells(table), interview);
  const runs: DiskRun[] = [];
  const warnings = new Set<string>();
  const specifications = new SpecificationReader(mark);
  let results: ResultsReader | undefined;
  /** A total is followed by its managers, and each of those by a row for each worker's disks. */
  let manager = "";
  let disks = new Set<string>();

  const addRun = (measured: Measured | undefined) => {
    if (!measured) return;
    const specified = specifications.named(measured.name);
    const blockBytes = specified.blockBytes ?? measured.blockBytes;
    const number = runs.length + 1;
    runs.push({ number, ...measured, ...specified, blockBytes, disks: null, mayBeCached: false });
    disks = new Set();
  };
  const addDisk = (name: string) => {
    const run = runs.at(-1);
    if (run) run.disks = disks.add(`${manager} ${name}`).size;
  };
  const endResults = () => {
    const summed = results?.sumOfWorkers();
    if (summed) warnings.add("A run without an ALL row is the sum of its workers' means.");
    addRun(summed);
  };
  for (const row of table.rowsBelow(0)) {
    if (isResultsHeader(row)) {
      endResults();
      results = new ResultsReader(row, mark);
    } else if (results?.typeOf(row) === "ALL") addRun(results.total(row));
    else if (results?.typeOf(row) === "WORKER") results.addWorker(row);
    else if (results?.typeOf(row) === "MANAGER") manager = results.targetOf(row);
    else if (results?.typeOf(row) === "DISK") addDisk(results.targetOf(row));
    else specifications.read(row);
  }
  endResults();
  if (runs.length === 0)
    throw new InputError("this Iometer file has no results: run the test to its end");
  const doubts = warnOfDoubts(runs, "Test with a transfer delay of 0.");
  return { kind: "iometer", runs, warnings: [...warnings, ...doubts] };
}

function* iopsCells(table: Table) {
  let column: number | undefined;
  for (const row of table.rowsBelow(0)) {
    if (isResultsHeader(row)) column = findColumn(row, "iops");
    else yield { cell: cellAt(row, column), where: () => describeCell(row, column ?? 0) };
  }
}

interface Access {
  bytes: number;
  /** Both in percent. */
  weight: number;
  random: number;
  /** The pause after each burst, in ms. */
  delay: number;
}

/** Collects the access specifications. Each has a name, then a line for each size in its mix. */
class SpecificationReader {
  private mixes = new Map<string, Access[]>();
  private current: Access[] = [];
  private header?: Row;

  constructor(private mark: DecimalMark) {}

  read(row: Row): void {
    const under = (key: string) => cellAt(row, this.header && findColumn(this.header, key));
    const has = (key: string) => this.header && findColumn(this.header, key) !== undefined;
    if (isSpecificationHeader(row)) this.header = row;
    else if (has("accessspecificationname")) {
      this.current = [];
      this.mixes.set(String(under("accessspecificationname")), this.current);
    } else if (has("ofsize")) {
      const [bytes = NaN, weight = NaN, random = NaN, delay = NaN] = [
        "size",
        "ofsize",
        "random",
        "delay",
      ].map((key) => toNumber(under(key), this.mark));
      if (bytes > 0) this.current.push({ bytes, weight, random, delay });
      else this.header = undefined;
    }
  }

  named(name: string): Specification {
    const mix = this.mixes.get(name) ?? [];
    const meanOf = (key: "bytes" | "random") =>
      sum(mix.map((access) => access[key] * access.weight)) / sum(mix.map(({ weight }) => weight));
    return {
      blockBytes: finiteOrNull(meanOf("bytes")),
      randomShare: finiteOrNull(meanOf("random") / 100),
      isLimited: mix.some(({ delay }) => delay > 0),
    };
  }
}

const isSpecificationHeader = (row: Row) =>
  row.cells.slice(0, 12).some((cell) => /^(default assignment|% of size)$/i.test(String(cell)));
