import { InputError } from "../../refusal";
import type { Interview } from "./interview";
import { ResultsReader, type Measured } from "./iometer-results";
import { known, settleDecimalMark, sum, toNumber, type DecimalMark } from "./numbers";
import { cellAt, columnOf, headerKey, place, type Row, type Table } from "./table";

export interface IometerRun extends Measured {
  /** From 1. */
  number: number;
  randomShare: number | null;
}

export interface IometerResults {
  kind: "iometer";
  runs: IometerRun[];
  warnings: string[];
}

type Specification = Pick<IometerRun, "blockBytes" | "randomShare">;

const isResultsHeader = (row: Row) =>
  row.cells.slice(0, 4).some((cell) => headerKey(cell) === "targettype") &&
  columnOf(row, "iops") !== undefined;

export const isIometer = ({ head }: Table) =>
  head.some(
    (row) =>
      isResultsHeader(row) ||
      (columnOf(row, "testtype") === 0 && columnOf(row, "testdescription") === 1),
  );

export function readIometer(table: Table, interview: Interview): IometerResults {
  const mark = settleDecimalMark(iopsCells(table), interview);
  const runs: IometerRun[] = [];
  const warnings = new Set<string>();
  const specifications = new SpecificationReader(mark);
  let results: ResultsReader | undefined;

  const addRun = (measured: Measured | undefined) => {
    if (!measured) return;
    const { blockBytes, randomShare } = specifications.named(measured.name);
    const number = runs.length + 1;
    runs.push({ number, ...measured, blockBytes: blockBytes ?? measured.blockBytes, randomShare });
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
    else specifications.read(row);
  }
  endResults();
  if (runs.length === 0)
    throw new InputError("this Iometer file has no results: run the test to its end");
  return { kind: "iometer", runs, warnings: [...warnings] };
}

function* iopsCells(table: Table) {
  let column: number | undefined;
  for (const row of table.rowsBelow(0)) {
    if (isResultsHeader(row)) column = columnOf(row, "iops");
    else yield { cell: cellAt(row, column), where: () => place(row, column ?? 0) };
  }
}

/** Collects the access specifications. Each has a name, then a line for each size in its mix. */
class SpecificationReader {
  private mixes = new Map<string, number[][]>();
  private current: number[][] = [];
  private expects: "name" | "size" | undefined;

  constructor(private mark: DecimalMark) {}

  read({ cells }: Row): void {
    const filled = cells.filter((cell) => cell !== "");
    const key = headerKey(filled[0] ?? "");
    if (key === "accessspecificationname") this.expects = "name";
    else if (key === "endaccessspecifications") this.expects = undefined;
    else if (this.expects === "name") {
      this.current = [];
      this.mixes.set(filled.length > 1 ? String(filled[0]) : "", this.current);
      this.expects = "size";
    } else if (this.expects === "size" && key !== "size") {
      this.current.push(filled.slice(0, 4).map((cell) => toNumber(cell, this.mark)));
    }
  }

  named(name: string): Specification {
    const mix = this.mixes.get(name) ?? [];
    const weighted = (index: number) =>
      sum(mix.map((line) => (line[index] ?? NaN) * (line[1] ?? NaN))) /
      sum(mix.map((line) => line[1] ?? NaN));
    return { blockBytes: known(weighted(0)), randomShare: known(weighted(3) / 100) };
  }
}
