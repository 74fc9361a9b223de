import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { exampleDesign } from "../../src/site/example-design";
import { quickReport, sizedAs } from "../support/docx";
import { convert } from "../support/libreoffice";
import { describeWith, programPath } from "../support/programs";
import { scratchFolders } from "../support/scratch";
import { siteOf } from "../support/sites";

const scratch = scratchFolders();

/** The text of each page, for each site. */
async function render(sites) {
  const folder = scratch();
  const files = sites.map((_, index) => path.join(folder, `${index}.docx`));
  for (const [index, site] of sites.entries()) {
    writeFileSync(files[index], await quickReport(sizedAs("Own", site)));
  }
  const pdftotext = programPath("pdftoppm").replace(/pdftoppm(?=[^/\\]*$)/, "pdftotext");
  return convert(files, "pdf", folder).map((pdf) =>
    execFileSync(pdftotext, ["-layout", pdf, "-"], { encoding: "utf8" }).split("\f").slice(0, -1),
  );
}

describeWith("soffice", "pdftoppm")("the Word report", () => {
  test("fits the recommendation on a page, the hospital on seven and a small site on three", async () => {
    const [[cover, ...pages], small] = await render([
      exampleDesign(),
      siteOf([{ users: 180, rttMs: 1 }]),
    ]);
    expect(cover).toContain("Example Health");
    expect(pages[0]).toMatch(/^\s*Recommendation.*The risks that matter most/s);
    // The diagram's text, and then the chart's axis.
    expect(pages[1]).toMatch(/^\s*The design.*55 hosts +56 hosts/s);
    expect(pages.join()).toMatch(/Year 1 +Year 2 +Year 3/);
    pages.forEach((page, index) => expect(page).toContain(`Page ${index + 1}`));
    expect(1 + pages.length).toBeLessThanOrEqual(7);
    expect(small.length).toBeLessThanOrEqual(3);
  });
});
