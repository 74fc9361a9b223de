import { SaxParser, type SaxTag } from "@cj-tech-master/excelts/xml";
import { unzipSync } from "fflate";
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
}

export interface XlsxSheet {
  name: string;
  hidden: boolean;
  rows(): Iterable<XlsxRow>;
}

export interface Xlsx {
  sheets: XlsxSheet[];
  /** What each workbook-wide name refers to: "Inputs!$B$4". */
  names: Map<string, string>;
  /** To add to a date's serial number, since old Mac workbooks count from 1904. */
  serialShift: number;
}

type OnProgress = (fraction: number) => void;

const PIECE_BYTES = 1 << 16;
const LAST_COLUMN = 16_383;
const DAYS_TO_1904 = 1462;
const DAMAGED = "this .xlsx file is damaged: open it in Excel and save it again";

export function readXlsx(bytes: Uint8Array, mostBytes: number, onProgress?: OnProgress): Xlsx {
  const parts = unzip(bytes, mostBytes);
  const workbook = parts["xl/workbook.xml"];
  if (!workbook) {
    throw new InputError("this is an archive but no .xlsx: unpack it, or save it as .xlsx or CSV");
  }
  const links = [...elements(parts["xl/_rels/workbook.xml.rels"], "Relationship")];
  const partAt = (target = "") => parts[target.startsWith("/") ? target.slice(1) : `xl/${target}`];
  const stringsLink = links.find(({ attributes }) => attributes.Type?.endsWith("/sharedStrings"));
  const strings = Array.from(
    elements(partAt(stringsLink?.attributes.Target), "si", onProgress),
    ({ text }) => unescapeText(text),
  );

  const sheets = Array.from(elements(workbook, "sheet"), ({ attributes }): XlsxSheet => {
    const [, id] = Object.entries(attributes).find(([key]) => key.endsWith(":id")) ?? [];
    const part = partAt(links.find((link) => link.attributes.Id === id)?.attributes.Target);
    return {
      name: attributes.name ?? "",
      hidden: (attributes.state ?? "visible") !== "visible",
      rows: () => sheetRows(part, strings, onProgress),
    };
  });
  const names = [...elements(workbook, "definedName")]
    .filter(({ attributes }) => attributes.localSheetId === undefined)
    .map(({ attributes, text }) => [attributes.name ?? "", text] as const);
  const [settings] = elements(workbook, "workbookPr");
  const serialShift = /^(1|true)$/.test(settings?.attributes.date1904 ?? "") ? DAYS_TO_1904 : 0;
  return { sheets, names: new Map(names), serialShift };
}

function unzip(bytes: Uint8Array, mostBytes: number): Partial<Record<string, Uint8Array>> {
  let unpacked = 0;
  const addSize = ({ originalSize }: { originalSize: number }) => {
    unpacked += originalSize;
    return false;
  };
  try {
    unzipSync(bytes, { filter: addSize });
    // No part can unpack to more than the size that it declares.
    if (unpacked <= mostBytes) {
      return unzipSync(bytes, { filter: ({ name }) => /^xl\/.*\.(xml|rels)$/.test(name) });
    }
  } catch {
    throw new InputError(DAMAGED);
  }
  throw new InputError(
    `this file unpacks to over ${mostBytes / 1e6} MB, the limit: save only the sheet that you need`,
  );
}

function* sheetRows(part: Uint8Array | undefined, strings: string[], onProgress?: OnProgress) {
  let number = 0;
  let cells: CellValue[] = [];
  let column = -1;
  for (const { name, attributes, text } of elements(part, "c row", onProgress)) {
    if (name === "row") {
      number = Number(attributes.r ?? number + 1);
      yield { number, cells };
      [cells, column] = [[], -1];
      continue;
    }
    column = attributes.r ? columnIndex(attributes.r) : column + 1;
    if (column > LAST_COLUMN) throw new InputError(DAMAGED);
    if (text === "") continue;
    while (cells.length < column) cells.push("");
    cells[column] = cellValue(attributes.t ?? "n", text, strings);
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
