import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { shippedSite } from "../../scripts/templates/shipped";
import { fillWorkbook } from "../../sizing/fill-workbook";
import { exampleDesign } from "../../src/site/example-design";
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
  expect(pages.length).toBeGreaterThan(1);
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

  test("Summary lists every one of 100 locations", async () => {
    const site = siteOf(
      Array.from({ length: 100 }, (_, index) => ({ users: 500, rttMs: 3 * index })),
    );
    const pages = await print("site-sizing", site, "values");
    const summary = pages.filter((page) => /Summary +Page/.test(page)).join();
    expect(summary.match(/^ *L\d+ /gm)).toHaveLength(100);
    expectFitForCustomer(pages);
  });

  test.each([
    ["the hospital", exampleDesign(), "Summary, Order, Cost, Data centres, Failover"],
    ["180 users", siteOf([{ users: 180, rttMs: 1 }]), "Summary, Order, Cost, Data centres"],
  ])(
    "a design for %s has one page for each sheet with something to say",
    async (_, site, sheets) => {
      const pages = await print("site-design", site, "portable");
      expect(pages.map((page) => /^ *(\S.*?) +Page \d/m.exec(page)[1]).join(", ")).toBe(sheets);
    },
  );
});
