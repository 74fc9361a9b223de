import { Refusal } from "../src/refusal";
import { isError, type AddinFunctions, type Evaluated } from "../src/workbook/evaluation";
import { errorCodeOf, type ResultCell } from "./adapter/cells";
import { CATALOGUE, NAMESPACE } from "./catalogue";

const toArgument = (cell: Evaluated | null) => (isError(cell) ? { code: cell.error } : cell);
const toEvaluated = (cell: ResultCell) =>
  cell instanceof Refusal ? { error: errorCodeOf(cell) } : cell;

/** The functions as the workbook evaluator calls them. */
export const ADDIN_FUNCTIONS: AddinFunctions = Object.fromEntries(
  CATALOGUE.map(({ name, run }): [string, AddinFunctions[string]] => [
    `${NAMESPACE}.${name}`,
    (args) => mapCells(run(args.map((rows) => mapCells(rows, toArgument))), toEvaluated),
  ]),
);

function mapCells<From, To>(rows: From[][], convert: (cell: From) => To): To[][] {
  return rows.map((row) => row.map(convert));
}
