/** A price list as it is copied from a quotation or a sheet: a name and a price on each line. */

import { InputError, quote, Refusal } from "../../refusal";
import { readField } from "../../site/field";
import { COST_FIELDS } from "../../site/tables/costs";
import { textTables } from "../common/delimited";
import { decimalMarkOf, isAmbiguous, toNumber, type DecimalMark } from "../common/numbers";
import {
  cellAt,
  describeCell,
  findColumn,
  meansBlank,
  type Row,
  type Table,
} from "../common/table";

export interface ListedPrice {
  name: string;
  price: number;
  /** As written, and "" where the list does not say. */
  per: string;
  when: string;
}

export interface PriceList {
  prices: ListedPrice[];
  /** The sign or code beside the prices, or in their heading. */
  currency?: string;
  warnings: string[];
}

interface Columns {
  header?: Row;
  name: number;
  price: number;
  per?: number;
  when?: number;
}

export const MAX_PRICE_ROWS = 500;

const UNIT_PRICE_KEYS = [
  "unitprice",
  "priceeach",
  "priceperunit",
  "unitcost",
  "each",
  "einzelpreis",
  "prixunitaire",
];
const PRICE_KEYS = ["price", "netprice", "listprice", "rate", "preis", "prix", "cost"];
const NAME_KEYS = ["item", "name", "product", "description", "costline", "cost", "artikel"];
const TOTAL = /^(grand |sub ?-?)?totals?\b|^(sum|summe|gesamt)$/i;
const AMOUNT = /^(?<before>[^\d+-]{0,4}?) ?(?<digits>[+-]?[\d.,'’\s]*\d)\s?(?<after>\D{0,4})$/;
/** "Hypervisor 190" or "Hypervisor: 190", as typed in a message. */
const NAME_THEN_PRICE =
  /^(.*?[^\s:=])\s*(?:[:=]\s*|\s)((?:\p{Sc} ?)?\d[\d.,]*(?: ?(?:\p{Sc}|[A-Z]{3}))?)$/u;

const isCurrency = (word: string) =>
  /^[A-Z]{0,2}\p{Sc}$/u.test(word) ||
  Intl.supportedValuesOf("currency").includes(word.toUpperCase());

/** Nothing for a cell that is no sum of money. */
function amountOf(cell: unknown) {
  const { before = "", digits, after = "" } = AMOUNT.exec(String(cell))?.groups ?? {};
  const currency = (before + after).trim();
  return digits && (currency === "" || isCurrency(currency)) ? { digits, currency } : undefined;
}

/** Nothing for text that is no price list. One that could be misread is an InputError. */
export function readPriceList(text: string): PriceList | undefined {
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
  if (lines.filter((line) => line.trim() !== "").length > MAX_PRICE_ROWS) {
    throw new InputError(
      `a price list has at most ${MAX_PRICE_ROWS} lines: paste only those that you need`,
    );
  }
  const typed = lines.map((line) => NAME_THEN_PRICE.exec(line.trim())?.slice(1).join("\t"));
  const isTyped =
    !/[\t;|]/.test(text) && lines.every((line, at) => typed[at] ?? line.trim() === "");
  const tables = textTables(() => (isTyped ? typed.map((line) => line ?? "") : lines));
  for (const findColumns of [columnsByHeading, columnsByContent]) {
    for (const table of tables) {
      const columns = findColumns(table);
      if (columns) return readRows(table, columns);
    }
  }
  return undefined;
}

function columnsByHeading(table: Table): Columns | undefined {
  for (const header of table.head) {
    if (header.cells.some(amountOf)) continue;
    const price = findColumn(header, ...UNIT_PRICE_KEYS) ?? findColumn(header, ...PRICE_KEYS);
    if (price === undefined) continue;
    const rest = { ...header, cells: header.cells.map((cell, at) => (at === price ? "" : cell)) };
    const name = findColumn(rest, ...NAME_KEYS) ?? rest.cells.findIndex((cell) => cell !== "");
    if (name < 0) continue;
    return {
      header,
      name,
      price,
      per: findColumn(rest, "per"),
      when: findColumn(rest, "paid", "when"),
    };
  }
  return undefined;
}

function columnsByContent(table: Table): Columns | undefined {
  const isName = (cell: unknown) => /\p{L}/u.test(String(cell)) && !amountOf(cell);
  const rows = table.head.filter(({ cells }) => cells.some(isName) && cells.some(amountOf));
  const [first] = rows;
  if (!first) return undefined;
  const crowded = rows.find(({ cells }) => cells.filter(amountOf).length > 1);
  if (crowded) {
    throw new InputError(
      `row ${crowded.number} has several figures: paste only names and prices, or head a column “Unit price”`,
    );
  }
  return { name: first.cells.findIndex(isName), price: first.cells.findIndex(amountOf) };
}

function readRows(table: Table, columns: Columns): PriceList {
  const { header } = columns;
  const textAt = (row: Row, column?: number) => String(cellAt(row, column));
  const rows = [...table.rowsBelow(header?.number ?? 0)].filter(
    (row) => textAt(row, columns.name) !== "" && !TOTAL.test(textAt(row, columns.name)),
  );
  const spilled = header && rows.find((row) => row.cells.slice(header.cells.length).some(amountOf));
  if (spilled && table.separator === ",") {
    throw new InputError(
      `row ${spilled.number} has more cells than the heading: put a price that has a comma in quotes`,
    );
  }
  const amounts = rows.flatMap((row) => amountOf(cellAt(row, columns.price)) ?? []);
  const inHeading = header && /\((.+)\)/.exec(textAt(header, columns.price))?.[1];
  const [currency, other] = new Set(
    amounts.map((each) => each.currency.toUpperCase()).filter(Boolean),
  );
  if (other)
    throw new InputError(
      `the prices are in ${currency} and ${other}: convert them to one currency`,
    );
  const [mark, otherMark] = new Set(amounts.flatMap(({ digits }) => decimalMarkOf(digits) ?? []));

  const warnings: string[] = [];
  const prices = rows.flatMap((row) => {
    const [name, cell] = [textAt(row, columns.name), textAt(row, columns.price)];
    if (meansBlank(cell)) return [];
    if (!/\d/.test(cell)) {
      const isHeading = header ? cell === textAt(header, columns.price) : row === rows[0];
      if (!isHeading) warnings.push(`${name} has no price, but ${quote(cell)}.`);
      return [];
    }
    const price = readPrice(cell, otherMark ? undefined : mark);
    if (price instanceof Refusal) {
      throw new InputError(`${describeCell(row, columns.price, header)}: ${price.reason}`);
    }
    // The Cost sheet writes both in one cell: "core, yearly".
    const [per = "", when = textAt(row, columns.when)] = textAt(row, columns.per).split(/, */);
    return price === null ? [] : { name, price, per, when };
  });
  if (
    header &&
    findColumn(header, "quantity", "qty") !== undefined &&
    findColumn(header, ...UNIT_PRICE_KEYS) === undefined
  ) {
    throw new InputError(
      `${quote(textAt(header, columns.price))} beside a quantity may be a line's total: head the price of one “Unit price”`,
    );
  }
  return {
    prices,
    currency: currency ?? (inHeading && isCurrency(inHeading) ? inHeading : undefined),
    warnings,
  };
}

/** The other prices say whether "28.000" is 28 or 28000. */
function readPrice(cell: string, mark?: DecimalMark) {
  const digits = amountOf(cell)?.digits ?? cell;
  return readField(COST_FIELDS.price, mark && isAmbiguous(digits) ? toNumber(digits, mark) : cell);
}
