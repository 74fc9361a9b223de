import { CATALOGUE } from "../../functions/catalogue";
import { ADDIN_FUNCTIONS } from "../../functions/for-workbook";
import { readColumn } from "../../src/workbook/evaluation";
import { evaluate } from "../../src/workbook/excelts/evaluate";
import { layOut } from "../../src/workbook/layout";
import { selfCheckBlueprint } from "../../workbook-templates/source/build/self-check";

function run(functions) {
  const plan = layOut(selfCheckBlueprint(), { sizes: {}, namespace: "CTX" });
  const { row, column } = plan.names.get("runChecks");
  plan.sheets[0].cells.find((cell) => cell.row === row && cell.column === column).value = "yes";
  const evaluation = evaluate(plan, functions);
  const read = (name) => readColumn(evaluation, plan.names.get(name));
  const labels = readColumn(evaluation, { ...plan.names.get("testStatus"), column: 0 });
  const statuses = read("testStatus");
  const failed = labels.filter((_, index) => statuses[index] === "FAIL");
  return { overall: read("allTests")[0], statuses, failed };
}

test("every row passes with the real functions", () => {
  const { overall, statuses } = run(ADDIN_FUNCTIONS);
  expect(overall).toBe("PASS");
  expect(statuses.filter((status) => status === "PASS")).toHaveLength(30);
});

test.each(CATALOGUE)("it fails when $name gives a wrong answer", ({ name }) => {
  expect(run({ ...ADDIN_FUNCTIONS, [`CTX.${name}`]: () => [[0]] }).overall).toBe("FAIL");
});

/** What fails in an Excel that changes each result of the function that spills. */
function failuresWhen(change) {
  const name = "CTX.BROKER_TIME_TO_LAUNCH";
  return run({ ...ADDIN_FUNCTIONS, [name]: (args) => change(ADDIN_FUNCTIONS[name](args)) }).failed;
}

test("it fails when a spill stops at its first cell", () => {
  expect(failuresWhen((rows) => [[rows[0][0]]])).toContain("The spill below reaches its last cell");
});

test("it fails when a spill that holds an error collapses, on that row alone", () => {
  const collapse = (rows) =>
    rows.flat().some(({ error }) => error) ? [[{ error: "#VALUE!" }]] : rows;
  expect(failuresWhen(collapse)).toEqual([expect.stringContaining("mixed spill")]);
});
