/** Takes a file, a paste or a range to its reading. Every fault in it is an InputError. */

import { readXlsx, type Xlsx } from "../workbook/excelts/read-xlsx";
import type { Interview } from "./common/interview";
import { checkSize, MAX_BYTES } from "./common/limit";
import { linesOf, utf8Decoder, type Lines, type OnProgress } from "./common/lines";
import type { Source, TextFile } from "./common/source";
import { rangeTable, tableOf, type Table } from "./common/table";
import { isInventory, type Reading } from "./formats";
import { findInventorySheets } from "./inventory/recognise";
import { readText, recogniseTables, type Candidate } from "./recognise";
import { readSavedWorkbook } from "./saved-site/workbook";
import { NOT_TEXT, refuseKnownBinary } from "./wrong-files";

export interface ReadOptions {
  /** The names of the site's groups, which may head columns of a location list. */
  groups?: readonly string[];
  onProgress?: OnProgress;
}

export function readInput(
  source: Source,
  interview: Interview,
  options: ReadOptions = {},
): Reading {
  const { content } = source;
  const { groups = [], onProgress } = options;
  if (Array.isArray(content)) {
    const table = rangeTable(content);
    return (
      recogniseTables([table], groups)?.read(interview) ??
      readText(linesIn(table), interview, groups)
    );
  }
  if (typeof content === "string") {
    const bytes = new TextEncoder().encode(content);
    checkSize(bytes.length);
    return readText(linesOf(bytes, utf8Decoder, onProgress), interview, groups);
  }
  if ("bytes" in content) return readTextFile(content, source.name, interview, options);
  checkSize(content.zip.length);
  const xlsx = readXlsx(content.zip, MAX_BYTES, onProgress);
  return readSavedWorkbook(xlsx) ?? readSheets(xlsx, interview, groups);
}

/** The kinds of file whose names end up in the site. */
const keepsNames = (reading: Reading) =>
  isInventory(reading) || reading.kind === "locations" || reading.kind === "site";

function readTextFile(
  { bytes, encodings }: TextFile,
  name: string,
  interview: Interview,
  { groups = [], onProgress }: ReadOptions,
): Reading {
  const { ENCODINGS, decoderFor, detectEncoding } = encodings;
  const readAs = (encoding: string) =>
    readText(
      linesOf(bytes, () => decoderFor(encoding), onProgress),
      interview,
      groups,
    );
  checkSize(bytes.length);
  const { encoding, mediaType } = detectEncoding(bytes);
  if (encoding?.startsWith("utf-")) return readAs(encoding);
  if (!encoding) refuseKnownBinary(name, mediaType);

  const prompt = encoding ? "If names look wrong, which encoding is the file in?" : NOT_TEXT;
  const { value, label } = interview.choose("encoding", prompt, ENCODINGS, encoding);
  const reading = readAs(value);
  if (interview.answers.encoding || !keepsNames(reading)) return reading;
  const warning = `The file is not Unicode, and is read as ${label}. If a name looks wrong, choose another encoding.`;
  return { ...reading, warnings: [...reading.warnings, warning] };
}

/** Text that was pasted into a sheet sits in one column, and reads as the text did. */
const linesIn = (table: Table): Lines =>
  function* () {
    for (const { cells } of table.rowsBelow(0)) yield cells.join(" ");
  };

function readSheets(xlsx: Xlsx, interview: Interview, groups: readonly string[]): Reading {
  const sheets = xlsx.sheets
    .filter(({ hidden }) => !hidden)
    .map((sheet) => {
      let table: Table | undefined;
      const open = () => ({ ...tableOf(() => sheet.rows()), serialShift: xlsx.serialShift });
      return { name: sheet.name, table: () => (table ??= open()) };
    });
  const { inventory, otherSheets } = findInventorySheets(sheets);
  const choices: (Candidate & { value: string; label: string })[] = inventory
    ? [{ value: inventory.name, label: inventory.name, isSure: true, read: inventory.read }]
    : [];
  let first: { name: string; table: Table } | undefined;
  for (const sheet of otherSheets) {
    const table = sheet.table();
    if (table.head.length === 0) continue;
    first ??= { name: sheet.name, table };
    const found = recogniseTables([table], groups);
    if (found) choices.push({ value: sheet.name, label: sheet.name, ...found });
  }
  if (choices.length === 0) {
    const { name = "", table = rangeTable([]) } = first ?? {};
    const read = () => readText(linesIn(table), interview, groups);
    choices.push({ value: name, label: name, isSure: false, read });
  }
  const sure = choices.filter(({ isSure }) => isSure);
  const assumed = sure.length === 1 ? sure[0]?.value : undefined;
  const prompt = "Which sheet should be read?";
  return interview.chooseIfSeveral("sheet", prompt, choices, assumed).read(interview);
}
