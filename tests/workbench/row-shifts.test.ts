import { formulaAfterShift, ruleAfterShift } from "../../workbench/grid/row-shifts";

const rows = (startRow, endRow) => ({ startRow, endRow, startColumn: 2, endColumn: 2 });
const shift = (row, count, sheet = "Summary") => ({ sheet, row, rows: count });

test.each([
  ["=A4+A5+$B$9", shift(4, 2), "=A4+A7+$B$11"],
  ["=SUM(A2:A5,5:6,C:C)+LOG10(A5)", shift(4, 2), "=SUM(A2:A7,7:8,C:C)+LOG10(A7)"],
  ['=A5&"A5"&Order!A5&top_5+1.5+1E5', shift(4, 2), '=A7&"A5"&Order!A5&top_5+1.5+1E5'],
  ["='Bob''s data'!A5:B6+A5", shift(0, 1, "Bob's data"), "='Bob''s data'!A6:B7+A5"],
  ["=A5+A6+A7+SUM(A5:A9)+SUM(A1:A6)", shift(4, -2), "=#REF!+#REF!+A5+SUM(A5:A7)+SUM(A1:A4)"],
])("%s after %j", (formula, shifted, expected) => {
  expect(formulaAfterShift(formula, "Summary", shifted)).toBe(expected);
});

test.each([
  ["above it", shift(3, 2), [19, 23], '=$C20="Fits"'],
  ["inside it", shift(21, 2), [17, 23], '=$C18="Fits"'],
  ["straight beneath it", shift(22, 2), [17, 23], '=$C18="Fits"'],
  ["further beneath it", shift(23, 2), [17, 21], '=$C18="Fits"'],
  ["deleted across its top", shift(16, -3), [16, 18], '=$C17="Fits"'],
  ["on another sheet", shift(3, 2, "Order"), [17, 21], '=$C18="Fits"'],
])("a rule stays one rule that tests its own row, with rows %s", (_, shifted, span, formula) => {
  const rule = { ranges: [rows(17, 21)], formulas: ['=$C18="Fits"'] };
  expect(ruleAfterShift(rule, "Summary", shifted)).toEqual({
    ranges: [rows(span[0], span[1])],
    formulas: [formula],
  });
});

test("a rule goes with its last row", () => {
  const rule = { ranges: [rows(17, 18)], formulas: ["5"] };
  expect(ruleAfterShift(rule, "Summary", shift(17, -2))).toBeUndefined();
});
