import { SaxParser, type SaxTag } from "@cj-tech-master/excelts/xml";
import { unzipSync, type UnzipFileInfo } from "fflate";
import { InputError } from "../../refusal";
import { columnIndex } from "../address";
import type { CellValue } from "../plan";

/**
 * Reads cell values straight from the XML, row by row. excelts' own loader keeps an object for
 * every cell, which a large export cannot afford, and its streaming one copies sheets to disk.
 */

export interface XlsxRow {
  /** From 1. */
  number: number;
  /** A formula gives its saved result, a date its serial number and an error its text. */
  cells: CellValue[];
  /** The columns whose number is shown as a percentage. */
  percentColumns: number[];
  formulaColumns: number[];
}

export interface XlsxSheet {
  name: string;
  hidden: boolean;
  rows(): Iterable<XlsxRow>;
  /** The addresses of the cells that have a note or a comment. */
  commentedCells(): string[];
}

export interface Xlsx {
  sheets: XlsxSheet[];
  /** What each workbook-wide name refers to: "Inputs!$B$4". */
  names: Map<string, string>;
  /** To add to a date's serial number, since old Mac workbooks count from 1904. */
  serialShift: number;
}

/** The value of a formula that was never calculated, as libraries such as openpyxl save one. */
export const UNCALCULATED = "#formula with no saved value";

type OnProgress = (fraction: number) => void;

const PIECE_BYTES = 1 << 16;
const LAST_COLUMN = 16_383;
const DAYS_TO_1904 = 1462;
const BUILT_IN_PERCENT_FORMATS = ["9", "10"];
const DAMAGED = "this .xlsx file is damaged: open it in Excel and save it again";

export function readXlsx(bytes: Uint8Array, maxBytes: number, onProgress?: OnProgress): Xlsx {
  const part = openArchive(bytes, maxBytes);
  const workbook = part("xl/workbook.xml");
  if (!workbook) {
    throw new InputError(
      "this is a zip file, not an .xlsx workbook: unpack it, or save it as .xlsx or CSV",
    );
  }
  const links = [...elements(part("xl/_rels/workbook.xml.rels"), "Relationship")];
  const partAt = (target = "") =>
    part(target.startsWith("/") ? target.slice(1) : `xl/${target.replace(/^\.\.\//, "")}`);
  const partOfType = (among: Element[], type: string) =>
    partAt(among.find(({ attributes }) => attributes.Type?.endsWith(type))?.attributes.Target);
  const strings = Array.from(
    elements(partOfType(links, "/sharedStrings"), "si", onProgress),
    ({ text }) => unescapeText(text),
  );
  const percentStyles = findPercentStyles(partOfType(links, "/styles"));

  const sheets = Array.from(elements(workbook, "sheet"), ({ attributes }): XlsxSheet => {
    const [, id] = Object.entries(attributes).find(([key]) => key.endsWith(":id")) ?? [];
    const target = links.find((link) => link.attributes.Id === id)?.attributes.Target ?? "";
    return {
      name: attributes.name ?? "",
      hidden: (attributes.state ?? "visible") !== "visible",
      rows: () => sheetRows(partAt(target), { strings, percentStyles }, onProgress),
      commentedCells: () => {
        const ownLinks = partAt(target.replace(/[^/]+$/, "_rels/$&.rels"));
        // A threaded comment is stored as a note as well.
        const comments = partOfType([...elements(ownLinks, "Relationship")], "/comments");
        return Array.from(elements(comments, "comment"), (note) => note.attributes.ref ?? "");
      },
    };
  });
  const names = [...elements(workbook, "definedName")]
    .filter(({ attributes }) => attributes.localSheetId === undefined)
    .map(({ attributes, text }) => [attributes.name ?? "", text] as const);
  const [settings] = elements(workbook, "workbookPr");
  const serialShift = /^(1|true)$/.test(settings?.attributes.date1904 ?? "") ? DAYS_TO_1904 : 0;
  return { sheets, names: new Map(names), serialShift };
}

/** Unpacks each part when it is first wanted, and no more than `maxBytes` in all. */
function openArchive(bytes: Uint8Array, maxBytes: number) {
  const parts = new Map<string, Uint8Array | undefined>();
  let unpacked = 0;
  return (path: string): Uint8Array | undefined => {
    // No part can unpack to more than the size that it declares.
    const filter = ({ name, originalSize }: UnzipFileInfo) => {
      if (name === path) unpacked += originalSize;
      return name === path && unpacked <= maxBytes;
    };
    try {
      if (!parts.has(path)) parts.set(path, unzipSync(bytes, { filter })[path]);
    } catch {
      throw new InputError(DAMAGED);
    }
    if (unpacked <= maxBytes) return parts.get(path);
    throw new InputError(
      `this file unpacks to over ${maxBytes / 1e6} MB, the limit: save only the sheet that you need`,
    );
  };
}

/** The indexes of the cell styles whose number format is a percentage. */
function findPercentStyles(part: Uint8Array | undefined): Set<string> {
  const percentFormats = new Set(BUILT_IN_PERCENT_FORMATS);
  let formats: string[] = [];
  for (const { name, attributes } of elements(part, "numFmt xf cellStyleXfs cellXfs")) {
    const { numFmtId = "0", formatCode = "" } = attributes;
    // A percent sign in quotes or after a backslash is only shown, and scales nothing.
    if (formatCode.replace(/"[^"]*"|\\./g, "").includes("%")) percentFormats.add(numFmtId);
    if (name === "xf") formats.push(numFmtId);
    if (name === "cellStyleXfs") formats = [];
    if (name === "cellXfs") break;
  }
  return new Set(formats.flatMap((id, index) => (percentFormats.has(id) ? [String(index)] : [])));
}

function* sheetRows(
  part: Uint8Array | undefined,
  { strings, percentStyles }: { strings: string[]; percentStyles: Set<string> },
  onProgress?: OnProgress,
) {
  const rowAfter = (above: number): XlsxRow => ({
    number: above + 1,
    cells: [],
    percentColumns: [],
    formulaColumns: [],
  });
  let row = rowAfter(0);
  let column = -1;
  let hasFormula = false;
  for (const { name, attributes, text } of elements(part, "f c row", onProgress)) {
    if (name === "f") {
      hasFormula = true;
    } else if (name === "row") {
      row.number = Number(attributes.r ?? row.number);
      yield row;
      row = rowAfter(row.number);
      column = -1;
    } else {
      column = attributes.r ? columnIndex(attributes.r) : column + 1;
      if (column > LAST_COLUMN) throw new InputError(DAMAGED);
      if (hasFormula) row.formulaColumns.push(column);
      // Only a formula that gives text can give nothing.
      const isUncalculated = hasFormula && text === "" && attributes.t !== "str";
      hasFormula = false;
      if (text === "" && !isUncalculated) continue;
      while (row.cells.length < column) row.cells.push("");
      row.cells[column] = isUncalculated
        ? UNCALCULATED
        : cellValue(attributes.t ?? "n", text, strings);
      if (percentStyles.has(attributes.s ?? "0")) row.percentColumns.push(column);
    }
  }
}

function cellValue(type: string, text: string, strings: string[]): CellValue {
  if (type === "s") return strings[Number(text)] ?? "";
  if (type === "b") return text === "1";
  return type === "n" && Number.isFinite(Number(text)) ? Number(text) : unescapeText(text);
}

const unescapeText = (text: string) =>
  text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

interface Element {
  name: string;
  attributes: SaxTag["attributes"];
  text: string;
}

const PHONETIC_READING = "rPh";
const HOLD_TEXT = new Set(["v", "t", "definedName"]);

/** The elements with these names, as each closes, with the text of the values inside. */
function* elements(part: Uint8Array = new Uint8Array(), names: string, onProgress?: OnProgress) {
  const wanted = new Set(names.split(" "));
  const path: string[] = [];
  const open: Element[] = [];
  let closed: Element[] = [];

  const parser = new SaxParser({ position: false, invalidCharHandling: "skip" });
  parser.on("opentag", (tag) => {
    const name = tag.name.slice(tag.name.indexOf(":") + 1);
    path.push(name);
    if (wanted.has(name)) open.push({ name, attributes: tag.attributes, text: "" });
  });
  parser.on("text", (text) => {
    const element = open.at(-1);
    const isValue = HOLD_TEXT.has(path.at(-1) ?? "") && path.at(-2) !== PHONETIC_READING;
    if (element && isValue) element.text += text;
  });
  parser.on("closetag", () => {
    if (wanted.has(path.pop() ?? "")) closed.push(...open.splice(-1));
  });

  const decoder = new TextDecoder();
  for (let start = 0; start < part.length; start += PIECE_BYTES) {
    onProgress?.(start / part.length);
    try {
      parser.write(decoder.decode(part.subarray(start, start + PIECE_BYTES), { stream: true }));
    } catch {
      throw new InputError(DAMAGED);
    }
    yield* closed;
    closed = [];
  }
  if (path.length > 0) throw new InputError(DAMAGED);
}
