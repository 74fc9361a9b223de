import { NAMESPACE } from "../../functions/catalogue";
import { ADDIN_FUNCTIONS } from "../../functions/for-workbook";
import { exampleDesign } from "../../src/site/example-design";
import { exampleSite } from "../../src/site/example-site";
import { evaluate } from "../../src/workbook/excelts/evaluate";
import { writeXlsx } from "../../src/workbook/excelts/write-xlsx";
import { layOut } from "../../src/workbook/layout";
import { fillWorkbook, referenceTo, type Installation } from "../../sizing/fill-workbook";
import { SELF_CHECK, selfCheckBlueprint } from "../../workbook-templates/source/build/self-check";
import { TEMPLATE_IDS, type TemplateId } from "../../workbook-templates/source/templates";

export const shippedSite = (template: TemplateId) =>
  template === "site-design" ? exampleDesign() : exampleSite();

/** The workbooks that are committed beside their blueprints, by file name. */
export async function shippedWorkbooks(addinReference?: Installation) {
  const files = new Map<string, Uint8Array>();
  for (const template of TEMPLATE_IDS) {
    const site = shippedSite(template);
    const addin = await fillWorkbook(template, site, { addinReference });
    const portable = await fillWorkbook(template, site, { edition: "portable" });
    files.set(`${template}.xlsx`, addin.bytes).set(`${template}-portable.xlsx`, portable.bytes);
  }
  const frozen = await fillWorkbook("site-design", exampleDesign(), { edition: "values" });
  files.set("site-design-values.xlsx", frozen.bytes);

  const plan = layOut(selfCheckBlueprint(), { sizes: {}, namespace: NAMESPACE });
  const selfCheck = await writeXlsx(plan, {
    namespace: NAMESPACE,
    evaluation: evaluate(plan, ADDIN_FUNCTIONS),
    addinReference: referenceTo(addinReference),
  });
  return files.set(`${SELF_CHECK}.xlsx`, selfCheck);
}
