import { InputError, orThrow, quote } from "../../refusal";
import { readField, type FieldValue } from "../../site/field";
import { columnOf, fromFlatRows, type FlatRow } from "../../site/input-tables";
import { newLocation, type Location } from "../../site/tables/locations";
import type { CellValue } from "../../workbook/plan";
import type { Interview } from "../common/interview";
import {
  askDecimalMark,
  decimalMarkOf,
  isAmbiguous,
  toNumber,
  type DecimalMark,
} from "../common/numbers";
import { cellAt, meansBlank, meansNo, meansYes, describeCell, type Row } from "../common/table";
import { nameKeysIn, type Columns } from "./columns";
import { isDesignField, namesPrimary, readDesignCell } from "./design-cells";
import { countsUsers, headerWords } from "./header";

/** "<1" counts as its bound, which errs on the slow side. */
const ROUGHLY = /^(<=?|≤|~|≈|ca\.?|approx\.?|about)\s*/i;
const DIGITS_THEN_UNIT = /^([\d.,'’\s]*\d)\s*([^\d.,]*)$/;

function splitFigure(cell: CellValue): { digits: CellValue; unit: string } {
  if (typeof cell !== "string") return { digits: cell, unit: "" };
  const text = cell
    .normalize("NFKC")
    .replace(ROUGHLY, "")
    .replace(/^'(?=\d)/, "");
  const [, digits = text, unit = ""] = DIGITS_THEN_UNIT.exec(text) ?? [];
  return { digits, unit: /^(users?|ccus?|sessions?|x|×)$/i.test(unit) ? "" : unit };
}

/** A number that a worksheet formats as a percentage is read as it is shown: "60%". */
function shownCell(row: Row, column: number | undefined): CellValue {
  const cell = cellAt(row, column);
  const isPercent = typeof cell === "number" && row.percentColumns?.some((at) => at === column);
  return isPercent ? `${Number((cell * 100).toFixed(10))}%` : cell;
}

/** Reads the rows of one list, which share their columns and their decimal mark. */
export function locationReader(
  rows: Row[],
  columns: Columns,
  header: Row | undefined,
  interview: Interview,
): (row: Row) => Location {
  const fieldOf = (key: string) => columnOf("locations", key);
  const digitsIn = (key: string) =>
    rows.map((row) => splitFigure(cellAt(row, columns.get(key))).digits);
  const provenIn = (key: string) => digitsIn(key).map(decimalMarkOf).find(Boolean);
  const figures = [...columns.keys()].filter((key) => fieldOf(key).kind === "number");
  // Users are whole, so "1.200" of them shows that the point is no decimal mark here.
  const grouped = figures.filter(countsUsers).flatMap(digitsIn).find(isAmbiguous);
  let listMark = figures.map(provenIn).find(Boolean) ?? (grouped ? otherMark(grouped) : undefined);
  // A copied range or a CSV file can hold a percent-formatted column as its fractions.
  const hasPercentages = digitsIn("logonShare").some((digits) => readAnyMark(digits) > 1);
  const names = nameKeysIn(rows, columns);

  function markFor(key: string, digits: CellValue, where: string): DecimalMark {
    const proven = provenIn(key);
    if (proven) return proven;
    if (countsUsers(key)) return otherMark(digits);
    listMark ??= askDecimalMark(interview, digits, where);
    return listMark;
  }

  function readFigure(key: string, cell: CellValue, where: string): FieldValue {
    if (meansBlank(cell)) return null;
    const { digits, unit } = splitFigure(cell);
    const title = header ? cellAt(header, columns.get(key)) : "";
    const amount = isAmbiguous(digits) ? toNumber(digits, markFor(key, digits, where)) : digits;
    if (countsUsers(key)) return countUsers(cell, amount, title, unit);
    const isPercent = key === "logonShare" && hasPercentages && String(title).includes("%");
    const suffix = unit || (isPercent ? "%" : timeUnitIn(title, key));
    if (!suffix) return amount;
    // In exponent form, no number is ambiguous a second time.
    return `${typeof amount === "number" ? amount.toExponential() : amount} ${suffix}`;
  }

  function readCell(row: Row, key: string, column: number): FieldValue {
    const [field, cell, where] = [
      fieldOf(key),
      cellAt(row, column),
      describeCell(row, column, header),
    ];
    if (isDesignField(key)) return orThrow(readDesignCell(key, cell, names), where);
    if (field.kind === "yesNo") return readYesNo(cell, where);
    const given = field.kind === "number" ? readFigure(key, shownCell(row, column), where) : cell;
    return orThrow(readField(field, given), where);
  }

  return (row) => {
    const values: FlatRow = {};
    for (const [key, column] of columns) values[key] = readCell(row, key, column);
    if (namesPrimary(cellAt(row, columns.get("role")))) values.primary = true;
    return toLocations([values])[0] ?? newLocation();
  };
}

export const toLocations = (rows: FlatRow[]) =>
  fromFlatRows((id) => (id === "locations" ? rows : [])).locations;

const otherMark = (grouped: CellValue): DecimalMark => (String(grouped).includes(".") ? "," : ".");

const readAnyMark = (digits: CellValue) => toNumber(digits, decimalMarkOf(digits) ?? ".");

function countUsers(cell: CellValue, amount: CellValue, title: CellValue, unit: string): CellValue {
  const inThousands = /^k$/i.test(unit) || /\((k|'?000s?)\)|thousands/i.test(String(title));
  if (inThousands) {
    const thousands = readAnyMark(amount);
    return Number.isNaN(thousands) ? amount : Math.round(thousands * 1000);
  }
  if (unit) return `${amount}${unit === "%" ? "" : " "}${unit}`;
  // A worksheet shows a calculated 1,234.6 as 1,235.
  return typeof cell === "number" ? Math.round(cell) : amount;
}

/** The unit that a header gives its bare numbers, where that is not the field's own. */
function timeUnitIn(title: CellValue, key: string): string {
  if (!/(rttMs|logonWindow)$/i.test(key)) return "";
  // In a header of two rows, a word such as "Avg" may follow the unit.
  const unit = / (s|secs?|seconds|[uµμ]s|microseconds|h|hours)( (avg|average|mean|min|max))?$/;
  return unit.exec(headerWords(title))?.[1] ?? "";
}

function readYesNo(cell: CellValue, where: string): boolean {
  if (meansYes(cell)) return true;
  if (meansNo(cell) || meansBlank(cell)) return false;
  throw new InputError(`${where}: ${quote(cell)} is not yes or no`);
}
