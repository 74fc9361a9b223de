/** Every look is a named style, so that a firm can restyle the report in Word. */

import type { IPropertiesOptions, IParagraphStyleOptions } from "docx";
import { COLORS, TONES } from "../../../src/workbook/theme";
import { seriesColor } from "../../../workbook-templates/source/design/series-colors";
import type { Status } from "../../../workbook-templates/source/verdicts";

const hex = (color: string) => color.slice(1);
export const [NAVY, GREY, RULE, WASH] = [COLORS.navy, COLORS.grey, COLORS.rule, COLORS.wash].map(
  hex,
) as [string, string, string, string];

/** A4 with margins of 2 cm, in twentieths of a point. */
export const PAGE = { width: 11906, height: 16838, margin: 1134 };
export const TEXT_WIDTH = PAGE.width - 2 * PAGE.margin;
export const TEXT_WIDTH_PX = Math.floor(TEXT_WIDTH / 15);

const points = (size: number) => size * 2;
const spacing = (before: number, after: number) => ({ before: before * 20, after: after * 20 });

const style = (name: string, options: Omit<IParagraphStyleOptions, "id" | "name">) => ({
  id: name.replaceAll(" ", ""),
  name,
  basedOn: "Normal",
  quickFormat: true,
  ...options,
});

const banner = (name: string, { color, fill }: { color: string; fill: string }) =>
  style(name, {
    run: { bold: true, color: hex(color) },
    paragraph: {
      spacing: spacing(10, 10),
      indent: { left: 140, right: 100 },
      shading: { type: "clear", fill: hex(fill) },
      border: {
        left: { style: "single", size: 24, space: 4, color: hex(color) },
        top: { style: "single", size: 4, space: 4, color: hex(fill) },
        bottom: { style: "single", size: 4, space: 4, color: hex(fill) },
        right: { style: "single", size: 4, space: 4, color: hex(fill) },
      },
    },
  });

const bandEdge = { style: "single", size: 4, space: 18, color: NAVY } as const;
/** Paragraphs with the same borders join into one band. */
const MASTHEAD = {
  indent: { left: 370, right: 370 },
  shading: { type: "clear", fill: NAVY },
  border: {
    top: bandEdge,
    left: bandEdge,
    right: bandEdge,
    bottom: { ...bandEdge, size: 36, color: hex(COLORS.orange) },
  },
} as const;

const small = { size: points(9) };
const inTable = { spacing: { ...spacing(0, 0), line: 240 } };

const PARAGRAPH_STYLES: IParagraphStyleOptions[] = [
  { id: "Normal", name: "Normal", quickFormat: true },
  style("Body Text", { paragraph: { spacing: { ...spacing(6, 6), line: 259 } } }),
  style("Subtitle", { run: { size: points(18), color: RULE }, paragraph: MASTHEAD }),
  style("Detail", {
    paragraph: { spacing: spacing(0, 3), leftTabStop: 1500 },
  }),
  style("Lead", { run: { size: points(13), color: NAVY }, paragraph: { spacing: spacing(6, 10) } }),
  style("Note", { run: { ...small, color: GREY }, paragraph: { spacing: spacing(4, 4) } }),
  style("Term", { run: small, paragraph: { spacing: spacing(0, 2) } }),
  style("List Bullet", {
    paragraph: { spacing: spacing(0, 3), numbering: { reference: "bullets", level: 0 } },
  }),
  style("Table Text", { run: small, paragraph: inTable }),
  style("Table Figure", { basedOn: "TableText", paragraph: { alignment: "right" } }),
  style("Key Figure", {
    run: { size: points(19), bold: true, color: NAVY },
    paragraph: { spacing: spacing(5, 0) },
  }),
  style("Key Label", { run: { ...small, color: GREY }, paragraph: { spacing: spacing(0, 6) } }),
  style("Picture", { paragraph: { alignment: "center", spacing: spacing(0, 4) } }),
  style("Diagram Text", { run: small, paragraph: { ...inTable, alignment: "center" } }),
  style("Footer", {
    run: { size: points(8), color: GREY },
    paragraph: { rightTabStop: TEXT_WIDTH },
  }),
  banner("Warning", TONES.warn),
  banner("Failure", TONES.bad),
];

const border = (side: string, color: string, size = 4) =>
  `<w:${side} w:val="single" w:sz="${size}" w:space="0" w:color="${color}"/>`;
const shade = (fill: string) => `<w:shd w:val="clear" w:color="auto" w:fill="${fill}"/>`;
const margins = (upright: number, sideways: number) =>
  `<w:tblCellMar>${["top", "left", "bottom", "right"]
    .map((side, index) => `<w:${side} w:w="${index % 2 ? sideways : upright}" w:type="dxa"/>`)
    .join("")}</w:tblCellMar>`;

/** It also tells one of our reports from any other document. */
export const TABLE_STYLE = "CTX Sizer Table";
export const CELL_MARGIN = 80;

/** The library has no options for table styles. */
const TABLE_STYLES =
  `<w:styles xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
<w:style w:type="table" w:customStyle="1" w:styleId="ReportTable"><w:name w:val="${TABLE_STYLE}"/>
<w:tblPr><w:tblBorders>${border("bottom", RULE)}${border("insideH", RULE)}</w:tblBorders>${margins(35, CELL_MARGIN)}</w:tblPr>
<w:tblStylePr w:type="firstRow"><w:rPr><w:b/><w:color w:val="FFFFFF"/></w:rPr><w:tcPr>${shade(NAVY)}</w:tcPr></w:tblStylePr>
<w:tblStylePr w:type="lastRow"><w:rPr><w:b/></w:rPr><w:tcPr>${shade(WASH)}</w:tcPr></w:tblStylePr>
</w:style>
<w:style w:type="table" w:customStyle="1" w:styleId="KeyFigures"><w:name w:val="Key Figures"/>
<w:tblPr><w:tblBorders>${border("top", NAVY, 12)}${border("insideV", "FFFFFF", 24)}</w:tblBorders>${margins(0, 140)}</w:tblPr>
<w:tcPr>${shade(WASH)}</w:tcPr>
</w:style>
</w:styles>`.replaceAll("\n", "");

const answer = (status: Status, { color }: { color: string }) => ({
  id: `Answer-${status}`,
  name: `Answer (${status})`,
  run: { bold: true, color: hex(color) },
});

const heading = (size: number, before: number, after: number, outlineLevel: number) => ({
  run: { size: points(size), bold: true, color: NAVY },
  paragraph: { spacing: spacing(before, after), keepNext: true, outlineLevel },
});

export const LOOK: Omit<IPropertiesOptions, "sections"> = {
  theme: {
    fonts: { headings: "Calibri", body: "Calibri" },
    colors: Object.fromEntries(
      [0, 1, 2, 3, 4, 5].map((index) => [`accent${index + 1}`, hex(seriesColor(index))]),
    ),
  },
  externalStyles: TABLE_STYLES,
  styles: {
    default: {
      document: { run: { font: "Calibri", size: points(10.5), language: { value: "en-GB" } } },
      title: { run: { size: points(30), bold: true, color: "FFFFFF" }, paragraph: MASTHEAD },
      heading1: heading(17, 18, 4, 0),
      heading2: heading(12, 11, 3, 1),
      caption: {
        run: { size: points(9.5), bold: true, color: NAVY },
        paragraph: { spacing: spacing(11, 3), keepNext: true },
      },
    },
    paragraphStyles: PARAGRAPH_STYLES,
    characterStyles: [
      { id: "KeyTerm", name: "Key Term", run: { bold: true } },
      answer("pass", TONES.good),
      answer("warn", TONES.warn),
      answer("fail", TONES.bad),
    ],
  },
  numbering: {
    config: [
      {
        reference: "bullets",
        levels: [
          {
            level: 0,
            format: "bullet",
            text: "•",
            style: { paragraph: { indent: { left: 280, hanging: 280 } } },
          },
        ],
      },
    ],
  },
};
