/** LibreOffice calculates whole portable designs, with spare rows and without cached values. */

import fc from "fast-check";
import { readResult } from "../../sizing/read-result";
import { exampleDesign } from "../../src/site/example-design";
import { planWorkbook } from "../../workbook-templates/source/build/plan-workbook";
import { anyDesign, closeTo, hospitalWith, manufacturerWith, sizeDesign } from "../design/designs";
import { referenceDesign } from "../design/reference";
import { recalculate } from "../support/libreoffice";
import { describeWith } from "../support/programs";
import { scratchFolders } from "../support/scratch";

const VALID = [
  exampleDesign(),
  manufacturerWith(),
  manufacturerWith({ inputs: { controlPlane: "DaaS" } }),
  ...fc.sample(anyDesign, 10),
];
const BROKEN = [
  hospitalWith({ locations: { "Billing office": { parent: "S*" } } }),
  hospitalWith({ groups: { Radiologists: { hostModel: "Standard" } } }),
];
const SITES = [...VALID, ...BROKEN];

// Row numbers differ with the spare rows.
const withoutRowNumbers = (result) =>
  JSON.parse(JSON.stringify(result).replace(/\(row \d+\)/g, ""));

describeWith("soffice")("portable designs in LibreOffice", () => {
  const scratch = scratchFolders();
  let results;
  beforeAll(async () => {
    const plans = SITES.map((site) => planWorkbook("site-design", site, { edition: "portable" }));
    const calculated = await recalculate(plans, scratch());
    results = SITES.map((site, index) =>
      readResult("site-design", site, plans[index], calculated[index]),
    );
  });

  test.each([...VALID.keys()])("design %i agrees with the rules written a second time", (index) => {
    expect(results[index]).toMatchObject(closeTo(referenceDesign(SITES[index])));
  });

  test.each([...SITES.keys()])("design %i agrees with the add-in, in words too", (index) => {
    expect(withoutRowNumbers(results[index])).toEqual(
      closeTo(withoutRowNumbers(sizeDesign(SITES[index]))),
    );
  });
});
