import { callRows } from "../../../functions/call";
import { CATALOGUE } from "../../../functions/catalogue";
import { Refusal } from "../../../src/refusal";
import type { CellValue } from "../../../src/workbook/plan";
import { asCells, isFormula } from "../cell-content";
import { callsIn, type Call } from "../formula/calls";
import type { Argument, ExplainedCell, FoundCall } from "../port";
import { inExcel } from "../session";
import { evaluate, Unresolved } from "./evaluate";

export const explainSelection = () =>
  inExcel("", async (context): Promise<ExplainedCell> => {
    const cell = context.workbook.getActiveCell();
    cell.load("address, formulas, values, worksheet/name");
    await context.sync();
    const content = asCells(cell.formulas)[0]?.[0];
    const formula = isFormula(content, asCells(cell.values)[0]?.[0]) ? content : "";

    const calls = callsIn(formula);
    const sources = calls.flatMap(({ args }) => args).filter((source) => !isOneCall(source));
    const values = await evaluate(context, cell.worksheet.name, sources);
    return { address: cell.address, formula, calls: calls.map((call) => resolve(call, values)) };
  });

const isOneCall = (source: string) => callsIn(source)[0]?.text === source;

function resolve(call: Call, values: Map<string, Argument | Unresolved>): FoundCall {
  const { name, text } = call;
  const args: Argument[] = [];
  for (const source of call.args) {
    const inner = isOneCall(source) ? callsIn(source)[0] : undefined;
    const value = inner ? resultOf(resolve(inner, values)) : (values.get(source) ?? null);
    if (value instanceof Unresolved) return { name, text, problem: `${source} ${value.reason}` };
    args.push(value);
  }
  return { name, text, args };
}

/** A call inside another is worked out here: Excel would answer only later, and only in a cell. */
function resultOf(call: FoundCall): Argument | Unresolved {
  const failed = new Unresolved("gives an error.");
  if ("problem" in call) return new Unresolved(`has no value: ${call.problem}`);
  if (!CATALOGUE.some(({ name }) => name === call.name)) return failed;
  const rows = callRows(call.name, ...call.args);
  const isAnswered = (row: (CellValue | Refusal)[]): row is CellValue[] =>
    row.every((cell) => !(cell instanceof Refusal));
  if (!rows.every(isAnswered)) return failed;
  return rows.flat().length === 1 ? (rows[0]?.[0] ?? null) : rows;
}
