import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { fillWorkbook } from "../../sizing/fill-workbook";
import { shippedSite } from "../../scripts/templates/shipped";
import { TEMPLATE_IDS } from "../../workbook-templates/source/templates";
import { convert } from "../support/libreoffice";
import { describeWith, programPath } from "../support/programs";
import { scratchFolders } from "../support/scratch";
import { siteOf, withInputs } from "../support/sites";

const scratch = scratchFolders();

/** The text of each page, when the whole workbook is printed. */
async function print(template, site, edition) {
  const folder = scratch();
  const file = path.join(folder, "workbook.xlsx");
  const titled = withInputs(site, { customer: "Acme & Co", revision: "C" });
  writeFileSync(file, (await fillWorkbook(template, titled, { edition })).bytes);
  const [pdf] = convert([file], "pdf", folder);
  const pdftotext = programPath("pdftoppm").replace(/pdftoppm(?=[^/\\]*$)/, "pdftotext");
  const text = execFileSync(pdftotext, ["-layout", pdf, "-"], { encoding: "utf8" });
  return text.split("\f").slice(0, -1);
}

function expectFitForCustomer(pages: string[]) {
  expect(pages.length).toBeGreaterThan(4);
  for (const [index, page] of pages.entries()) {
    expect(page).toMatch(/Acme & Co.*Revision C/s);
    expect(page).toContain(`Page ${index + 1} of ${pages.length}`);
    expect(page).not.toMatch(/#N\/A|#VALUE!|#REF!|###|^\s*(Calculations|Workings) +Page/m);
  }
}

describeWith("soffice", "pdftoppm")("in print", () => {
  test.each(TEMPLATE_IDS)(
    "each page of %s has customer, revision and number, and no workings",
    async (template) => {
      expectFitForCustomer(await print(template, shippedSite(template), "portable"));
    },
  );

  test("Summary is the whole of the first page, with 100 locations too", async () => {
    const site = siteOf(
      Array.from({ length: 100 }, (_, index) => ({ users: 500, rttMs: 3 * index })),
    );
    const pages = await print("site-sizing", site, "values");
    expect(pages[0]).toMatch(
      /Bill of materials.*Assumptions.*Recommended tests.*2013 to 2017.*most concern.*The other 92/s,
    );
    expect(pages[1]).toMatch(/Decisions +Page 2 /);
    expectFitForCustomer(pages);
  });
});
