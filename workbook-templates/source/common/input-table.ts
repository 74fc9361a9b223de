/**
 * An input table as cells: the block that the user types in, and the rules that read it.
 *
 * No formula refers to a typed row directly. A scan finds the positions in use within the table's
 * named ranges, and each result row takes the next of those. So rows can be inserted, deleted,
 * moved, sorted or left blank.
 */

import { INPUT_TABLES, type TableId } from "../../../src/site/input-tables";
import {
  beneathName,
  CLOSING_NOTE,
  columnRangeName,
  namedColumnFields,
} from "../../../src/site/state-names";
import type { Column } from "../../../src/site/tables/table";
import { FURTHER } from "../../../src/site/uncounted-entries";
import { line, resultTable } from "../../../src/workbook/blocks";
import type { Block, Model, Quantity, RowSet } from "../../../src/workbook/blueprint";
import { joinWhere, sentence, text, type Case } from "../../../src/workbook/formula";
import type { Sizes } from "../../../src/workbook/layout";
import { rowIn, siteWide } from "../../../src/workbook/quantities";
import { STYLES } from "../../../src/workbook/theme";
import { holdsValidValue, inputLook } from "./fields";
import type { Finding } from "./subject";
import { anyOf, columnWhere, flagRows, nthSmallest, WHOLE_NUMBER } from "./vocabulary";

export interface TableRules {
  table: TableId;
  /** The columns on the sheet. */
  fields: string[];
  /** The result rows, one for each typed row in use. Its size's key must be the table's id. */
  per: RowSet;
  /** With "group", the rules are [groupName], [groupIsUsed] and so on. With "", [name], [isUsed]. */
  prefix: string;
  /** With "group", a result row's copy of a typed cell is [group_share]. */
  cellPrefix: string;
  /** Headings in place of some columns' own labels. */
  labels?: Record<string, string>;
  /** Nothing follows it on its sheet, so the empty rows beneath it are watched too. */
  endsSheet?: boolean;
}

/** A table's first row is at this position in its ranges, after the header. */
export const FIRST_POSITION = 2;

const UNREADABLE = "#error";
/** How many rows a user may insert before the scan no longer reaches the table's end. */
const SCAN_MARGIN = 20;

export const typedRowsKey = (table: TableId) => `${table}Typed`;
export const isTypedRowsKey = (key: string) => key.endsWith("Typed");
export const scannedRowsKey = (table: TableId) => `${table}Scanned`;

export const tableSizes = (table: TableId, rows: number, hasSpares: boolean): Sizes => ({
  [table]: rows,
  [typedRowsKey(table)]: rows,
  [scannedRowsKey(table)]: hasSpares ? rows + SCAN_MARGIN : rows,
});

/** A typed column, header and closing row included. */
export const typedColumn = (table: TableId, field: string) =>
  `typed_${columnRangeName(table, field)}`;

function columnOf(table: TableId, field: string): Column {
  const { fields, namedColumns } = INPUT_TABLES[table];
  const column = fields[field] ?? namedColumns?.field;
  if (!column) throw new Error(`The table ${table} has no column ${field}.`);
  return column;
}

function headerOf(column: Column): string {
  const hasUnit = column.kind === "number" && column.unit && column.unit !== "×";
  return hasUnit ? `${column.label}, ${column.unit}` : column.label;
}

/** The first header cell, which tells a position's row on the sheet. */
const topName = (table: TableId) => `top_${table}`;

const allColumnsName = (table: TableId) => `table_${table}`;
const furtherName = (table: TableId) => `further_${table}`;

export const ruleName = (prefix: string, name: string) =>
  prefix ? prefix + name.charAt(0).toUpperCase() + name.slice(1) : name;

export const inputTableBlocks = ({ table, fields, endsSheet }: TableRules): Block[] => [
  resultTable(
    fields.map((field) => ({
      quantity: typedColumn(table, field),
      headerName: field === "name" ? topName(table) : undefined,
      ...(namedColumnFields(table).includes(field) && {
        label: "",
        headerStyle: { ...STYLES.input, numberFormat: "@" },
      }),
    })),
    { closingNote: CLOSING_NOTE, name: allColumnsName(table) },
  ),
  line([{ name: beneathName(table) }, { name: beneathName(table) }]),
  ...(endsSheet ? [line([{ name: furtherName(table), nameCovers: FURTHER }])] : []),
];

export function inputTableRules({
  table,
  fields,
  per,
  prefix,
  cellPrefix,
  labels,
  endsSheet,
}: TableRules) {
  const { title, noun, maxRows, fields: declared } = INPUT_TABLES[table];
  const columnAt = (field: string) => {
    const column = columnOf(table, field);
    return { ...column, label: labels?.[field] ?? column.label };
  };
  const key = (name: string) => ruleName(prefix, name);
  const ref = (name: string) => `[${key(name)}]`;
  const typed = (field: string) => `[${typedColumn(table, field)}:]`;
  const cell = (field: string) => `[${cellPrefix}_${field}]`;
  const [typedRows, scanned]: [RowSet, RowSet] = [
    { title, size: typedRowsKey(table) },
    { title: `${title}: rows in use`, size: scannedRowsKey(table) },
  ];
  const count = `[${cellPrefix}Count]`;
  const everyRow = columnWhere(undefined, per);
  const whereUsed = columnWhere(ref("isUsed"), per);

  const columns = fields.flatMap((field): [string, Quantity][] => {
    const column = columnAt(field);
    const [label, rangeName] = [headerOf(column), columnRangeName(table, field)];
    const entry = `INDEX(${typed(field)},${ref("position")})`;
    const copy = column.kind === "text" ? `${entry}&""` : `IF(${entry}="","",${entry})`;
    const { numberFormat } = inputLook(column).style ?? {};
    const format = numberFormat === "@" ? undefined : numberFormat;
    return [
      [
        typedColumn(table, field),
        { label, per: typedRows, values: [], rangeName, ...inputLook(column) },
      ],
      [
        `${cellPrefix}_${field}`,
        whereUsed(label, `IFERROR(${copy},${text(UNREADABLE)})`, { format }),
      ],
    ];
  });

  const faults = fields.flatMap((field): Case[] => {
    const column = columnAt(field);
    const { label, isNeeded, kind } = column;
    const isWrong =
      kind === "text"
        ? `${cell(field)}=${text(UNREADABLE)}`
        : `NOT(${holdsValidValue(column, cell(field))})`;
    if (column.owner === "private") return [];
    return [
      ...(isNeeded ? [[`TRIM(${cell(field)})=""`, text(`${label} is blank`)] as Case] : []),
      [isWrong, text(`${label} is not valid`)],
    ];
  });

  const position = "[.row]+1";
  const joined = fields.map((field) => `INDEX(${typed(field)},${position})`).join("&");
  const rows = { per, name: key("name"), order: key("inputRow") };
  const lineUp = fields.slice(1).map((field) => `ROWS(${typed(field)})=ROWS(${typed("name")})`);

  const model: Model = {
    ...Object.fromEntries(columns),
    [key("scan")]: siteWide(
      "Position, if the row is in use",
      `IF(IFERROR(${joined}<>"",TRUE),${position},"")`,
      { ...rowIn(typedRows), per: scanned, when: `${position}<ROWS(${typed("name")})` },
    ),
    [key("rowsInUse")]: siteWide(`${title} found`, `COUNT([${key("scan")}:])`, WHOLE_NUMBER),
    [key("isUsed")]: everyRow("Row is in use", `[.row]<=${ref("rowsInUse")}`),
    [key("position")]: whereUsed(
      "Position in the table",
      `SMALL([${key("scan")}:],[.row])`,
      rowIn(typedRows),
    ),
    [key("inputRow")]: whereUsed(
      "Row on its sheet",
      `IFERROR(ROW(${topName(table)})-1,0)+${ref("position")}`,
      WHOLE_NUMBER,
    ),
    [key("name")]: whereUsed(
      declared.name.label,
      `IF(TRIM(${cell("name")})="",${sentence`Row ${ref("inputRow")}`},${cell("name")})`,
    ),
    [key("nameKey")]: whereUsed("Name for comparing", `LOWER(TRIM(${ref("name")}))`),
    [key("fault")]: whereUsed("What is wrong", joinWhere(faults, ", and ")),
    [key("isValid")]: everyRow("Row is valid", `AND(${ref("isUsed")},${ref("fault")}="")`),
    [`${cellPrefix}Count`]: siteWide(title, `COUNT([${key("position")}:])`, WHOLE_NUMBER),
    ...flagRows(
      key("invalid"),
      "Wrong or missing input",
      ref("isUsed"),
      `NOT(${ref("isValid")})`,
      rows,
    ),
    // COUNTIF would take "*" for a wildcard, and "007" for 7.
    ...flagRows(
      key("repeated"),
      "Repeated name",
      ref("isUsed"),
      `SUMPRODUCT(--([${key("nameKey")}:]=${ref("nameKey")}))>1`,
      rows,
    ),
    [key("tableIsWhole")]: siteWide(
      `The ${title} table has its header, its closing row and even columns`,
      `IFERROR(AND(INDEX(${typed("name")},1)=${text(declared.name.label)},INDEX(${typed("name")},ROWS(${typed("name")}))=${text(CLOSING_NOTE)},${lineUp.join(",")}),FALSE)`,
    ),
    [key("typedCount")]: siteWide(
      `${title} typed`,
      `IFERROR(SUMPRODUCT(--(${fields.map(typed).join("&")}<>""))-2,${ref("rowsInUse")})`,
      { ...WHOLE_NUMBER, note: "Less the header and the closing row." },
    ),
  };

  const firstInvalid = (column: string) => nthSmallest(key(column), key("invalidRow"), 1);
  const further = `[${furtherName(table)}]`;
  // A remark or a labelled total is no row.
  const hasRowFurther = `AND(COUNT(${further})>0,COUNTA(${further})-COUNT(${further})>COUNTIF(${further},"*total*"))`;
  const checks: Finding[] = [
    {
      label: `The ${title} table is whole`,
      when: `NOT(${ref("tableIsWhole")})`,
      text: text(
        `The ${title} table has lost its header, its closing row or some cells. Undo that, or upgrade to a fresh copy.`,
      ),
    },
    {
      label: `Every ${noun} has a result row`,
      when: `${ref("typedCount")}>${count}`,
      text: `${ref("typedCount")}&${text(` ${noun}s are entered, and only `)}&${count}&${text(` can be sized. Delete the blank rows, then add rows with the wizard or upgrade to a fresh copy. The limit is ${maxRows}.`)}`,
    },
    {
      label: `No ${noun} is beneath its table`,
      when: anyOf([`COUNTA([${beneathName(table)}])>0`, ...(endsSheet ? [hasRowFurther] : [])]),
      text: text(
        `Something is typed beneath the ${title} table, where it is not counted. Move it above the closing row.`,
      ),
    },
    {
      label: `No figures are in a column inserted into ${title}`,
      when: `IFERROR(COUNT([${allColumnsName(table)}])>COUNT(${fields.map(typed).join(",")}),FALSE)`,
      text: text(
        `A column was inserted into the ${title} table, and its figures are not counted. Move them to one of the table's own columns, or to the right of it.`,
      ),
    },
    {
      label: `Every ${noun} is valid`,
      when: `${ref("invalidCount")}>0`,
      text: `${sentence`${firstInvalid("name")} (row ${firstInvalid("inputRow")}): ${firstInvalid("fault")}.`}&IF(${ref("invalidCount")}>1,${sentence` In all, check ${ref("invalidNames")}.`},"")`,
    },
  ].map((check) => ({ ...check, withholds: true }));

  return { model, checks, rows };
}
