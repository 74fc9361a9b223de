import { ADDIN_FUNCTIONS } from "../../functions/for-workbook";
import type { Site } from "../../src/site/site";
import { absoluteAddress } from "../../src/workbook/address";
import { quantityOf } from "../../src/workbook/blueprint";
import { formulasOf } from "../../src/workbook/dependencies";
import { isError, readColumn } from "../../src/workbook/evaluation";
import { openLive } from "../../src/workbook/excelts/evaluate";
import { referencesIn } from "../../src/workbook/formula";
import { planWorkbook, sizesFor } from "../../workbook-templates/source/build/plan-workbook";
import type { TemplateId } from "../../workbook-templates/source/templates";

/** A rule as it was written, its value for a site, and the value of everything that it reads. */
export function explainQuantity(template: TemplateId, site: Site, name: string): string {
  const plan = planWorkbook(template, site, { sizes: sizesFor(template, site, false) });
  const quantity = quantityOf(plan.model, name);
  const { read } = openLive(plan, ADDIN_FUNCTIONS);
  const valuesOf = (each: string) => {
    const place = plan.homes.get(each) ?? plan.names.get(each);
    if (!place) return "not in this template";
    return readColumn(read, place)
      .map((value) => (isError(value) ? value.error : JSON.stringify(value)))
      .join(", ");
  };

  const { label, subject, per, when, otherwise, call, formula, formulas } = quantity;
  const home = plan.homes.get(name);
  const facts = {
    subject,
    rows: per?.title,
    cells: home && absoluteAddress(home),
    when,
    formula: call ? `${call.fn}(${call.args.join(",")})` : (formula ?? formulas?.join("\n")),
    otherwise,
    value: valuesOf(name),
  };
  const precedents = new Set(
    formulasOf(quantity)
      .flatMap(referencesIn)
      .map((each) => each.name),
  );
  precedents.delete(".row");
  return [
    `${name}: ${label}`,
    ...Object.entries(facts).flatMap(([key, fact]) => (fact ? `  ${key.padEnd(10)}${fact}` : [])),
    ...(precedents.size > 0 ? ["Precedents:"] : []),
    ...[...precedents].map((each) => `  ${each} = ${valuesOf(each)}`),
  ].join("\n");
}
