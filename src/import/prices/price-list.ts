/** A price list as it is copied from a quotation or a sheet: a name and a price on each line. */

import { InputError, quote, Refusal } from "../../refusal";
import { readField } from "../../site/field";
import { COST_FIELDS } from "../../site/tables/costs";
import { textTables } from "../common/delimited";
import { decimalMarkOf, isAmbiguous, toNumber, type DecimalMark } from "../common/numbers";
import { cellAt, describeCell, findColumn, repeats, type Row, type Table } from "../common/table";
import { shortList } from "../common/wording";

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

const MAX_PRICE_ROWS = 500;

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
const AMOUNT =
  /^(?<before>[^\d+-]{0,4}?) ?(?<digits>[+-]?[\d.,'’\s]*\d(?:[eE][+-]?\d+)?)\s?(?<after>\D{0,4})$/;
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
  const lines = text
    .normalize("NFKC")
    .replace(/^\uFEFF/, "")
    .split(/\r\n?|\n/);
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

const textAt = (row: Row, column?: number) => String(cellAt(row, column));

function readRows(table: Table, columns: Columns): PriceList {
  const { header } = columns;
  const heading = header ? textAt(header, columns.price) : "";
  const rows = [...table.rowsBelow(header?.number ?? 0)].filter((row) => {
    const name = textAt(row, columns.name);
    return name !== "" && !TOTAL.test(name) && !(header && repeats(row, header));
  });
  if (header) checkHeader(header, heading, table.separator === "," ? rows : []);

  const amounts = rows.flatMap((row) => amountOf(cellAt(row, columns.price)) ?? []);
  const [currency, other] = new Set(amounts.flatMap((each) => each.currency.toUpperCase() || []));
  if (other)
    throw new InputError(
      `the prices are in ${currency} and ${other}: convert them to one currency`,
    );
  const [mark, otherMark] = new Set(amounts.flatMap(({ digits }) => decimalMarkOf(digits) ?? []));

  const isPriced = (row: Row) => /\d/.test(textAt(row, columns.price));
  const prices = rows.filter(isPriced).flatMap((row) => {
    const price = readPrice(textAt(row, columns.price), otherMark ? undefined : mark);
    if (price instanceof Refusal) {
      throw new InputError(`${describeCell(row, columns.price, header)}: ${price.reason}`);
    }
    // The Cost sheet writes both in one cell: "core, yearly".
    const [per = "", when = textAt(row, columns.when)] = textAt(row, columns.per).split(/, */);
    return price === null ? [] : { name: textAt(row, columns.name), price, per, when };
  });

  const unpriced = rows.filter((row) => !isPriced(row)).map((row) => textAt(row, columns.name));
  const remark = /[([](.+)[)\]]/.exec(heading)?.[1];
  const inHeading = remark && isCurrency(remark) ? remark : undefined;
  const warnings = [
    unpriced.length > 0 && `No price in the list for: ${shortList(unpriced)}.`,
    remark &&
      !inHeading &&
      `Took the figures under ${quote(heading)} as they are. Check what each is for.`,
  ];
  return {
    prices,
    currency: currency ?? inHeading,
    warnings: warnings.flatMap((each) => each || []),
  };
}

function checkHeader(header: Row, heading: string, commaRows: Row[]): void {
  const spilled = commaRows.find(({ cells }) => cells.slice(header.cells.length).some(amountOf));
  if (spilled) {
    throw new InputError(
      `row ${spilled.number} has more cells than the heading: put a price that has a comma in quotes`,
    );
  }
  const has = (...keys: string[]) => findColumn(header, ...keys) !== undefined;
  if (has("quantity", "qty") && !has(...UNIT_PRICE_KEYS)) {
    throw new InputError(
      `${quote(heading)} beside a quantity may be a line's total: head the price of one “Unit price”`,
    );
  }
}

/** The other prices say whether "28.000" is 28 or 28000. */
function readPrice(cell: string, mark?: DecimalMark) {
  const digits = amountOf(cell)?.digits ?? cell;
  return readField(COST_FIELDS.price, mark && isAmbiguous(digits) ? toNumber(digits, mark) : cell);
}
