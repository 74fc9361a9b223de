import { CATALOGUE, NAMESPACE } from "../functions/catalogue";
import { ADDIN_FUNCTIONS } from "../functions/for-workbook";
import type { Site } from "../src/site/site";
import { evaluate } from "../src/workbook/excelts/evaluate";
import { writeXlsx } from "../src/workbook/excelts/write-xlsx";
import { freeze } from "../src/workbook/freeze";
import type { Edition } from "../src/site/saved-state";
import { storedName } from "../src/workbook/stored-formula";
import type { AddinReference } from "../src/workbook/xlsx-package";
import type { KeptOption } from "./options/kept-options";
import { withOptionsSheet } from "./options/with-options-sheet";
import { planWorkbook, sizesFor } from "../workbook-templates/source/build/plan-workbook";
import { readResult } from "./read-result";
import type { TemplateId } from "../workbook-templates/source/templates";

/** Which installation of the add-in a workbook points to. */
export type Installation = Omit<AddinReference, "storedNames">;

export interface FillOptions {
  edition?: Edition;
  addinReference?: Installation;
  /** Adds the Options sheet, which stores every input of each, prices included. */
  keptOptions?: KeptOption[];
}

export const referenceTo = (installation?: Installation): AddinReference | undefined =>
  installation && {
    ...installation,
    storedNames: CATALOGUE.map(({ name }) => storedName(NAMESPACE, name)),
  };

/** Writes a template, filled with a site and calculated, as an .xlsx file. */
export async function fillWorkbook(template: TemplateId, site: Site, options: FillOptions = {}) {
  const { edition = "addin" } = options;
  const isFrozen = edition === "values";
  const plan = planWorkbook(template, site, {
    edition,
    sizes: sizesFor(template, site, !isFrozen),
  });
  const evaluation = evaluate(plan, edition === "portable" ? {} : ADDIN_FUNCTIONS);
  const written = isFrozen ? freeze(plan, evaluation) : plan;
  const bytes = await writeXlsx(
    withOptionsSheet(written, { template, site }, options.keptOptions),
    {
      namespace: NAMESPACE,
      evaluation,
      addinReference: edition === "addin" ? referenceTo(options.addinReference) : undefined,
    },
  );
  return { bytes, result: readResult(template, site, plan, evaluation) };
}
