/** Reads one of our own workbooks, of any format: its inputs, and what an upgrade needs to know. */

import { InputError, quote } from "../../refusal";
import { columnOf, INPUT_TABLES, TABLE_IDS } from "../../site/input-tables";
import {
  describeDamagedTables,
  readSavedState,
  type CellProblem,
  type SavedState,
} from "../../site/saved-state";
import type { SiteFile } from "../../site/site-file";
import { SITE_INPUTS } from "../../site/site-inputs";
import { STAMP_NAMES, STATE_NAMES, type NamedValues } from "../../site/state-names";
import { findWatchedAreas, refuseUncounted } from "../../site/uncounted-entries";
import { cellAddress, cellsOf, contains } from "../../workbook/address";
import { UNCALCULATED, type Xlsx } from "../../workbook/excelts/read-xlsx";
import type { CellValue } from "../../workbook/plan";
import { FileCells } from "./file-cells";
import { shortList } from "../common/wording";

/** A site file, or the inputs of one of our own workbooks. It is plain data. */
export interface SavedSite extends SiteFile {
  kind: "site";
  workbook?: SavedWorkbook;
  warnings: string[];
}

export interface SavedWorkbook extends Pick<SavedState, "edition" | "format" | "revision"> {
  /** The stored values of its inputs, its results and each name that starts with "sizer". */
  values: NamedValues;
  addedSheets: string[];
  /** Input cells that hold a formula, of which only the result is read: "Inputs!B7". */
  formulaCells: string[];
  /** Cells of our own sheets that have a note or a comment. */
  commentedCells: string[];
  sheets: SheetRemainder[];
}

/** What one of our sheets holds outside the stored ranges. */
interface SheetRemainder {
  name: string;
  /** The defined name that tells which of ours it is. */
  mark: string;
  constants: { address: string; value: CellValue }[];
  formulaCount: number;
}

export const isStoredName = (name: string) =>
  STATE_NAMES.includes(name) || name.startsWith("sizer");

const OTHER_NAMES = /^(total|all_|spanned|headline$|worstVerdict$|sizer)/;
const MARKS_OUR_SHEET = /^(sheet_|sizer)/;
/** No range that is read is wider. */
const MAX_COLUMNS = 2;

/** Returns nothing for a workbook that is not ours. */
export function readSavedWorkbook(xlsx: Xlsx): SavedSite | undefined {
  if (!xlsx.names.has(STAMP_NAMES.formatVersion)) return undefined;
  const file = new FileCells(xlsx);
  const { values, formulaCells } = readNamedRanges(file);
  const saved = readSavedState(values);
  if (!saved) return undefined;
  for (const place of findWatchedAreas((name) => file.placeOf(name))) {
    refuseUncounted({ ...place, values: file.values(place) });
  }
  refuseBadInputs(saved);

  const { site, template, edition, format, revision } = saved;
  const marks = [...xlsx.names.keys()].filter((name) => MARKS_OUR_SHEET.test(name));
  const marked = marks.flatMap((name) => file.placeOf(name)?.sheet ?? []);
  const ours = xlsx.sheets.filter(({ name }) => marked.includes(name));
  const addedSheets = xlsx.sheets.filter((sheet) => !ours.includes(sheet)).map(({ name }) => name);
  const commentedCells = ours.flatMap((sheet) =>
    sheet.commentedCells().map((cell) => `${sheet.name}!${cell}`),
  );
  const sheets = marks
    .filter((name) => name.startsWith("sheet_"))
    .flatMap((mark) => readRemainder(file, mark) ?? []);
  return {
    kind: "site",
    site,
    isDefaults: false,
    template,
    workbook: {
      edition,
      format,
      revision,
      values,
      addedSheets,
      formulaCells,
      commentedCells,
      sheets,
    },
    warnings: describeMismatches(saved),
  };
}

function refuseBadInputs({ site, problems: [problem] }: SavedState): void {
  const labelOf = (place: CellProblem) => {
    if ("input" in place) return SITE_INPUTS[place.input].label;
    const name = site[place.table][place.index]?.name;
    const row = `${INPUT_TABLES[place.table].noun} ${name ? quote(name) : place.index + 1}`;
    return `${row}, ${columnOf(place.table, place.field).label}`;
  };
  if (problem) throw new InputError(`${labelOf(problem)}: ${problem.reason}`);
  for (const id of TABLE_IDS) {
    const { maxRows, noun } = INPUT_TABLES[id];
    if (site[id].length > maxRows) throw new InputError(`a site has at most ${maxRows} ${noun}s`);
  }
}

/** Where the sheet's own formulas refuse what can still be read here. */
function describeMismatches(saved: SavedState): string[] {
  const cells = saved.untidy.map(
    ({ label, given, clean }) =>
      `${label} (${quote(given)} as ${clean === "" ? "blank" : quote(clean)})`,
  );
  return [
    ...(cells.length > 0
      ? [`Read what the workbook's own formulas refuse: ${shortList(cells)}. Retype it there.`]
      : []),
    ...describeDamagedTables(saved).map((damage) => `${damage} Check that every entry was read.`),
  ];
}

function readNamedRanges(file: FileCells) {
  const stamps: string[] = Object.values(STAMP_NAMES);
  const values: NamedValues = new Map();
  const formulaCells: string[] = [];
  for (const name of file.names) {
    const isState = STATE_NAMES.includes(name);
    const whole = isState || OTHER_NAMES.test(name) ? file.placeOf(name) : undefined;
    if (!whole) continue;
    const place = { ...whole, columns: Math.min(whole.columns, MAX_COLUMNS) };
    values.set(name, file.values(place));
    if (!isState || stamps.includes(name)) continue;
    for (const [row, column] of cellsOf(place)) {
      const { value, isFormula } = file.cell(place.sheet, row, column);
      const address = `${place.sheet}!${cellAddress(row, column)}`;
      if (value === UNCALCULATED) {
        throw new InputError(
          `${address} holds a formula with no saved value: open the workbook in Excel and save it, or enter the value`,
        );
      }
      if (isFormula) formulaCells.push(address);
    }
  }
  return { values, formulaCells };
}

function readRemainder(file: FileCells, mark: string): SheetRemainder | undefined {
  const name = file.placeOf(mark)?.sheet;
  if (name === undefined) return undefined;
  const stored = file.names
    .filter(isStoredName)
    .flatMap((each) => file.placeOf(each) ?? [])
    .filter(({ sheet }) => sheet === name);
  const cells = file.filled(name).filter((cell) => !stored.some((place) => contains(place, cell)));
  const constants = cells
    .filter(({ isFormula }) => !isFormula)
    .map(({ row, column, value }) => ({ address: cellAddress(row, column), value }));
  return { name, mark, constants, formulaCount: cells.length - constants.length };
}
