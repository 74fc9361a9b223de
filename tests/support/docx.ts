import { JSDOM } from "jsdom";
import { documentOf } from "../../sizing/report/document/document";
import { writeDocx } from "../../sizing/report/word/write-docx";
import { sizeSite } from "../../sizing/size-site";
import { partsOf } from "./xlsx";

export const sizedAs = (name, site, template: any = "site-design") => ({
  name,
  template,
  site,
  result: sizeSite(template, site),
});

/** A report without its likely range, which takes most of the time. */
export const quickReport = (design, options = [], logo = undefined) =>
  writeDocx(documentOf(design, options), logo);

/** The paragraphs and table cells under each main heading. "" has those before the first. */
export function sectionsIn(bytes): Record<string, string[]> {
  const xml = partsOf(bytes)["word/document.xml"].replace(/<mc:Fallback>.*?<\/mc:Fallback>/gs, "");
  const { document } = new JSDOM(xml, { contentType: "text/xml" }).window;
  const sections = { "": [] };
  let texts = sections[""];
  for (const paragraph of document.getElementsByTagName("w:p")) {
    // A drawing's own paragraphs follow.
    if (paragraph.getElementsByTagName("w:drawing").length > 0) continue;
    const runs = Array.from(paragraph.getElementsByTagName("w:t"), (run) => run.textContent);
    const style = paragraph.getElementsByTagName("w:pStyle")[0]?.getAttribute("w:val");
    if (style === "Heading1") texts = sections[runs.join("")] = [];
    else if (runs.join("")) texts.push(runs.join(""));
  }
  return sections;
}

export const textIn = (bytes) => Object.entries(sectionsIn(bytes)).flat(2).join("\n");
