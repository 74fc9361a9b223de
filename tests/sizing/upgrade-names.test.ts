/** A later release compares its results with these names, so today's workbooks must fill them. */

import { ADDIN_FUNCTIONS } from "../../functions/for-workbook";
import { exampleDesign } from "../../src/site/example-design";
import { exampleSite } from "../../src/site/example-site";
import { readColumn } from "../../src/workbook/evaluation";
import { evaluate } from "../../src/workbook/excelts/evaluate";
import { planWorkbook } from "../../workbook-templates/source/build/plan-workbook";
import { sizeSite } from "../../sizing/size-site";
import { TEMPLATE_IDS } from "../../workbook-templates/source/templates";
import { compareWithSaved, SAVED_RESULT_NAMES } from "../../sizing/upgrade";

test.each(TEMPLATE_IDS)("%s saves the results that the same rules give again", (template) => {
  const site = template === "site-design" ? exampleDesign() : exampleSite();
  const plan = planWorkbook(template, site);
  const evaluation = evaluate(plan, ADDIN_FUNCTIONS);
  const saved = new Map(
    SAVED_RESULT_NAMES.filter((name) => plan.names.has(name)).map((name) => [
      name,
      readColumn(evaluation, plan.names.get(name)).map((value) => [value]),
    ]),
  );
  const result = sizeSite(template, site);
  const { changes, savedCount } = compareWithSaved(saved, result);
  expect(changes).toEqual([]);
  expect(savedCount).toBeGreaterThan(12);
  // Every total that is bought on has a name.
  const bought = { hosts: "totalHosts", controllers: "totalControllers", cost: "totalCost" };
  for (const [key, name] of Object.entries(bought))
    expect(saved.has(name)).toBe(key in result.totals);
});
