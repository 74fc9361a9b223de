/** An edit that no formula would count withholds the answer, and says why. */

import { ADDIN_FUNCTIONS } from "../../functions/for-workbook";
import { readResult } from "../../sizing/read-result";
import { exampleDesign } from "../../src/site/example-design";
import { evaluate } from "../../src/workbook/excelts/evaluate";
import { planWorkbook, sizesFor } from "../../workbook-templates/source/build/plan-workbook";
import { overwrite } from "../support/fixed-workbook";
import { sized } from "../support/sites";

function edited(edit) {
  const site = exampleDesign();
  const plan = planWorkbook("site-design", site, { sizes: sizesFor("site-design", site, false) });
  edit(plan);
  return readResult("site-design", site, plan, evaluate(plan, ADDIN_FUNCTIONS));
}

const typeBeneath = (down, values) => (plan) => {
  const { sheet, row } = plan.names.get("beneath_locations");
  const { cells } = plan.sheets.find(({ name }) => name === sheet);
  cells.push(...values.map((value, column) => ({ row: row + down, column, value })));
};

test.each([1, 12])("a location %d lines further down", (down) => {
  const { headline, totals } = edited(typeBeneath(down, ["Hospice", 500]));
  expect(headline).toMatch(/^There is no answer\. .*Move it above the closing row/);
  expect(totals.hosts).toBeNull();
});

test.each([[["Agreed with the customer"]], [["Total", 6000]]])(
  "%j down there is no location",
  (values) => {
    expect(edited(typeBeneath(2, values)).problems).toEqual([]);
  },
);

test.each([
  ["hosts", "Data centres"],
  ["totalCost", "Cost"],
  ["billPrice", "Order"],
  ["shownUsers", "Summary"],
])("a number typed over %s", (name, sheet) => {
  const { headline, worst } = edited(overwrite(name, { value: 7 }));
  expect(headline).toMatch(
    new RegExp(`^There is no answer\\. A result on (${sheet}) was typed over`),
  );
  expect(worst.status).toBe("fail");
});

test.each([
  ["York", 4000],
  ["Total UK", null],
  ["", null],
])("a row named %j that equals the rest, without an RTT", (name, users) => {
  const others = [1200, 800].map((each) => ({ users: each, rttMs: 5 }));
  expect(sized([...others, { name, users: 2000 }]).totals.users).toBe(users);
});
