import { Workbook } from "@cj-tech-master/excelts";
import { calculateFormulas } from "@cj-tech-master/excelts/formula";
import fc from "fast-check";
import { ADDIN_FUNCTIONS } from "../../functions/for-workbook";
import { absoluteAddress, area } from "../../src/workbook/address";
import { createEvaluator, evaluate } from "../../src/workbook/excelts/evaluate";
import { planWorkbook } from "../../workbook-templates/source/build/plan-workbook";
import { readResult } from "../../sizing/read-result";
import { overwrite } from "../support/fixed-workbook";
import { anySite } from "../support/sites";

const SHEET = "My sheet";

/** One sheet from its columns, A onwards. Text that starts with "=" is a formula. */
function planOf(columns, names = {}): any {
  const cells = columns.flatMap((entries, column) =>
    entries.flatMap((entry, row) => {
      if (entry === null) return [];
      if (typeof entry === "object") return { row, column, ...entry };
      const isFormula = String(entry).startsWith("=");
      return { row, column, ...(isFormula ? { formula: entry.slice(1) } : { value: entry }) };
    }),
  );
  const places = Object.entries<object>(names).map(([name, at]) => [name, { sheet: SHEET, ...at }]);
  return { sheets: [{ name: SHEET, cells }], names: new Map(places as any) };
}

const resultsOf = (plan, evaluation) =>
  plan.sheets.flatMap(({ name, cells }) =>
    cells.map(({ row, column }) => evaluation(name, row, column)),
  );

/** The engine's own whole-workbook calculation, which shares none of our bookkeeping. */
function calculateInEngine({ sheets, names }) {
  const workbook = new Workbook();
  for (const { name, cells } of sheets) {
    const sheet = workbook.addWorksheet(name);
    for (const { row, column, value, formula } of cells) {
      sheet.getCell(row + 1, column + 1).value = formula ? { formula } : value;
    }
  }
  workbook.definedNames.model = [...names].map(([name, place]) => ({
    name,
    ranges: [absoluteAddress(place)],
  }));
  calculateFormulas(workbook);
  return (sheet, row, column) => {
    const cell = workbook.getWorksheet(sheet).getCell(row + 1, column + 1);
    return cell.formula ? cell.result : cell.value;
  };
}

describe("after any series of edits, an evaluator equals a whole evaluation", () => {
  test("of a small sheet whose values and formulas change", () => {
    const input = fc.constantFrom(null, 0, 1, 2, 3, -1.5, "x", "", true);
    const middle = fc.constantFrom(
      ...["=A1+A2", "=IF(A1=1,A2&A3,N(A4))", "=SUM(inputs)", "=1/A3", "=COUNTA($A$1:A3)"],
      ...['=INDEX(inputs,MAX(1,N(first)))&""', "=ROWS(inputs)*ROW(A3)+COLUMN()", null, 2],
    );
    const last = fc.constantFrom(
      ...["=IFERROR(B1*2,B2&B3)", "=SUMPRODUCT((inputs=first)*1,B1:B4)", "=COUNT(A1:B4)"],
      ...["=MATCH(2,B1:B4,0)", `='My sheet'!B4&"A1:ROW(A2)"`, '=IF(B3>1,B2&"",A4&"")'],
    );
    const four = (cell) => fc.array(cell, { minLength: 4, maxLength: 4 });
    const edit = fc.oneof(
      { weight: 4, arbitrary: fc.tuple(fc.constant(0), fc.nat(3), input) },
      fc.tuple(fc.constant(1), fc.nat(3), middle),
      fc.tuple(fc.constant(2), fc.nat(3), last),
    );
    fc.assert(
      fc.property(
        fc.tuple(four(input), four(middle), four(last)),
        fc.array(edit),
        (start, edits) => {
          const columns = start.map((column) => [...column]);
          const evaluateNext = createEvaluator({});
          for (const [column, row, entry] of edits) {
            columns[column][row] = entry;
            const plan = planOf(columns, { inputs: area(0, 0, 4), first: area(0, 0) });
            expect(resultsOf(plan, evaluateNext(plan))).toEqual(
              resultsOf(plan, calculateInEngine(plan)),
            );
          }
        },
      ),
      { numRuns: 150 },
    );
  });

  test("of a sizing workbook", () => {
    const evaluateNext = createEvaluator(ADDIN_FUNCTIONS);
    const sites = fc.sample(anySite, 8);
    // A change of locations only, and then of inputs only.
    const series = sites
      .slice(1)
      .flatMap((site, index) => [{ ...site, inputs: sites[index].inputs }, site]);
    for (const site of series) {
      const plan = planWorkbook("site-sizing", site);
      const evaluation = evaluateNext(plan);
      expect(resultsOf(plan, evaluation)).toEqual(resultsOf(plan, evaluate(plan, ADDIN_FUNCTIONS)));
      // A failed check would leave most formulas with nothing to calculate.
      expect(readResult("site-sizing", site, plan, evaluation).totals.hosts).not.toBeNull();
    }
  });
});

test("a portable workbook gives what the engine gives by itself, in every cell", () => {
  const plan = planWorkbook("site-sizing", fc.sample(anySite, 1)[0], { edition: "portable" });
  // By itself, it gives ISFORMULA only the first cell of a range.
  overwrite("overtypedSheets", { formula: '""' })(plan);
  expect(resultsOf(plan, evaluate(plan, {}))).toEqual(resultsOf(plan, calculateInEngine(plan)));
});

test("only formulas that read a changed value are calculated, and earlier results stay", () => {
  const seen = [];
  const evaluateNext = createEvaluator({ NOTE: ([rows]) => (seen.push(rows[0][0]), rows) });
  const run = (a, b) => {
    seen.length = 0;
    return evaluateNext(
      planOf([
        [a, b],
        ["=INT(A1)", "=NOTE(B1)", "=NOTE(A2)"],
      ]),
    );
  };
  const before = run(1.2, 5);
  expect(seen).toEqual([1, 5]);
  run(1.7, 5);
  expect(seen).toEqual([]);
  const after = run(2.1, 5);
  expect(seen).toEqual([2]);
  expect([before(SHEET, 1, 1), after(SHEET, 1, 1)]).toEqual([1, 2]);
});

test("a name that has moved is followed", () => {
  const evaluateNext = createEvaluator({});
  const sumOf = (rows) =>
    evaluateNext(planOf([[1, 2, 4], ["=SUM(list)"]], { list: area(0, 0, rows) }));
  expect([sumOf(2)(SHEET, 0, 1), sumOf(3)(SHEET, 0, 1)]).toEqual([3, 7]);
});

test("a spill can be read in the run that makes it", () => {
  const plan = planOf([["=C2"], [{ formula: "{1,2;3,4}*10", spill: { rows: 2, columns: 2 } }]]);
  expect(evaluate(plan, {})(SHEET, 0, 0)).toBe(40);
});

test.each([
  ["=A2+1", "circular reference"],
  ["=missing", "#NAME?"],
  ["=Z9", "blank cell"],
  ["=Other!A1", "no sheet Other"],
  ["=OFFSET(A3,1,1)", "not supported"],
  ["=SUM(B:B)", "not supported"],
])("%s fails by its address, and the evaluator still works afterwards", (formula, reason) => {
  const evaluateNext = createEvaluator({});
  const run = (first) => evaluateNext(planOf([[first, "=A1*2"]]));
  run(1);
  expect(() => run(formula)).toThrow("My sheet!A1 was not calculated");
  expect(() => run(formula)).toThrow(reason);
  expect(run(4)(SHEET, 1, 0)).toBe(8);
});
