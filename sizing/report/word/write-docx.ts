/** Lays a report out as a Word document. */

import {
  Document,
  Footer,
  ImageRun,
  Packer,
  PageNumber,
  Paragraph,
  SimpleField,
  Tab,
  TextRun,
  type FileChild,
  type ParagraphChild,
} from "docx";
import type { Logo } from "../logo";
import { present, type Banner, type Block, type KeyFigure, type ReportDocument } from "../model";
import { chartOf, diagramOf } from "./pictures";
import { LOOK, PAGE } from "./styles";
import { keyFiguresOf, tableOf } from "./tables";

const PRODUCT = "CTX Sizer";
const LOGO_BOX = { width: 220, height: 90 };
/** From the top of the cover's text to its title, in twentieths of a point. */
const COVER_DROP = 3000;

export async function writeDocx(report: ReportDocument, logo?: Logo) {
  const { title, customer, author, cover } = report;
  const { margin, ...size } = PAGE;
  const margins = { top: margin, right: margin, bottom: margin, left: margin, footer: margin / 2 };
  const heading = titleBlock(report, logo);
  const body = {
    properties: { page: { size, margin: margins, pageNumbers: { start: 1 } } },
    footers: { default: footerOf(report) },
    children: [...(cover ? [] : heading), ...bodyOf(report)],
  };
  const file = new Document({
    ...LOOK,
    title: present([customer, title]).join(": "),
    creator: author || PRODUCT,
    lastModifiedBy: author || PRODUCT,
    sections: cover
      ? [{ properties: { page: { size, margin: margins } }, children: heading }, body]
      : [body],
  });
  return new Uint8Array(await Packer.toArrayBuffer(file));
}

function titleBlock({ title, customer, details, cover }: ReportDocument, logo?: Logo) {
  const detail = ({ label, value }: KeyFigure, index: number) =>
    new Paragraph({
      spacing: index === 0 ? { before: 280 } : undefined,
      style: "Detail",
      children: [
        new TextRun({ text: label, style: "KeyTerm" }),
        new TextRun({ children: [new Tab(), value] }),
      ],
    });
  return present([
    logo && new Paragraph({ alignment: "right", children: [logoOf(logo)] }),
    cover && new Paragraph({ spacing: { before: COVER_DROP } }),
    new Paragraph({ text: title, heading: "Title" }),
    customer && new Paragraph({ text: customer, style: "Subtitle" }),
    ...details.map(detail),
    cover?.caveat && bannerOf(cover.caveat, { before: 600 }),
  ]);
}

function logoOf({ type, data, width, height }: Logo) {
  const scale = Math.min(LOGO_BOX.width / width, LOGO_BOX.height / height);
  return new ImageRun({
    type,
    data,
    transformation: { width: width * scale, height: height * scale },
    altText: { name: "Logo", description: "Logo" },
  });
}

function footerOf({ title, customer }: ReportDocument) {
  const runs = [
    new TextRun(present([customer, title]).join(" · ")),
    new TextRun({ children: [new Tab(), "Page ", PageNumber.CURRENT] }),
  ];
  return new Footer({ children: [new Paragraph({ style: "Footer", children: runs })] });
}

function bodyOf({ sections, cover }: ReportDocument): FileChild[] {
  const counts = { Table: 0, Figure: 0 };
  const caption = (kind: keyof typeof counts, text: string) =>
    new Paragraph({
      style: "Caption",
      children: [
        new TextRun(`${kind} `),
        new SimpleField(`SEQ ${kind} \\* ARABIC`, String(++counts[kind])),
        new TextRun(`. ${text}`),
      ],
    });
  const picture = (title: string, run: ParagraphChild) => [
    caption("Figure", title),
    new Paragraph({ style: "Picture", children: [run] }),
  ];

  function laidOut(block: Block, index: number, blocks: Block[]): FileChild | FileChild[] {
    switch (block.kind) {
      case "heading":
        return new Paragraph({ text: block.text, heading: "Heading2" });
      case "paragraph":
      case "lead":
      case "note":
        return new Paragraph({
          text: block.text,
          style: TEXT_STYLES[block.kind],
          keepNext: (index === 0 && blocks.length > 1) || undefined,
        });
      case "banner":
        return bannerOf(block);
      case "list":
        return block.items.map((text) => new Paragraph({ text, style: "ListBullet" }));
      case "points":
        return block.points.map((point) => pointOf(point, block.isSmall ? "Term" : "ListBullet"));
      case "figures":
        return keyFiguresOf(block.figures);
      case "table":
        return [caption("Table", block.title), tableOf(block)];
      case "chart":
        return picture(block.title, chartOf(block));
      case "diagram":
        return picture(block.title, diagramOf(block));
    }
  }

  return sections.flatMap(({ title, blocks }, index) => [
    new Paragraph({
      text: title,
      heading: "Heading1",
      pageBreakBefore: cover && index === 1 ? true : undefined,
    }),
    ...blocks.flatMap(laidOut),
  ]);
}

const TEXT_STYLES = { paragraph: "BodyText", lead: "Lead", note: "Note" };

const bannerOf = ({ text, tone }: Banner, spacing?: { before: number }) =>
  new Paragraph({ text, spacing, style: tone === "fail" ? "Failure" : "Warning" });

function pointOf({ term, text }: { term: string; text: string }, style: string) {
  const lead = /[.?!:]$/.test(term) ? `${term} ` : `${term}. `;
  const runs = [term && new TextRun({ text: lead, style: "KeyTerm" }), new TextRun(text)];
  return new Paragraph({ style, children: present(runs) });
}
