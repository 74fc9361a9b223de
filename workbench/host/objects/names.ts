import type { Nullable } from "@univerjs/presets";
import type { CellValue } from "../../../src/workbook/plan";
import { typeOf } from "../cell-entry";
import { found, invalidArgument, itemAlreadyExists } from "../errors";
import type { GridWorkbook } from "../grid";
import type { Host } from "../host";
import { CHART_SOURCE_PREFIX } from "./chart";
import { rangeNamed, type Range } from "./range";

const LEGAL_NAME = /^[\p{L}_\\][\p{L}\d_.\\]{0,254}$/u;
const LIKE_A_CELL = /^([A-Z]{1,3}\d+|R\d*(C\d*)?|C\d*)$/i;

type GridName = ReturnType<GridWorkbook["getDefinedNames"]>[number];

export class NamedItemCollection {
  constructor(private readonly host: Host) {}

  get items() {
    return this.host.grid.workbook
      .getDefinedNames()
      .filter((name) => !name.getName().startsWith(CHART_SOURCE_PREFIX))
      .map((name) => new NamedItem(this.host, name));
  }

  getItem(name: string) {
    return found(this.getItemOrNullObject(name));
  }

  getItemOrNullObject(name: string) {
    return this.items.find((item) => item.name.toLowerCase() === name.toLowerCase()) ?? null;
  }

  add(name: string, target: string | Range) {
    if (!LEGAL_NAME.test(name) || LIKE_A_CELL.test(name)) throw invalidArgument("Illegal name.");
    if (this.getItemOrNullObject(name)) throw itemAlreadyExists();
    this.host.grid.defineName(name, typeof target === "string" ? target : target.reference);
    return this.getItem(name);
  }
}

class NamedItem {
  constructor(
    private readonly host: Host,
    private readonly definition: GridName,
  ) {}

  get name() {
    return this.definition.getName();
  }

  get formula() {
    return this.definition.getFormulaOrRefString().replace(/^=?/, "=");
  }

  get arrayValues() {
    const values = this.evaluate();
    return { values, types: values.then((rows) => rows.map((row) => row.map(typeOf))) };
  }

  getRange() {
    return found(rangeNamed(this.host, this.name));
  }

  delete() {
    this.definition.delete();
  }

  private async evaluate(): Promise<CellValue[][]> {
    const { grid } = this.host;
    await grid.calculated();
    const [book, sheet] = [grid.workbook.getId(), grid.workbook.getActiveSheet()];
    const results = await grid.api
      .getFormula()
      .executeFormulas({ [book]: { [sheet.getSheetId()]: { 0: { 0: [this.formula] } } } });
    const value: Nullable<CellValue> | Nullable<CellValue>[][] =
      results[book]?.[sheet.getSheetId()]?.[0]?.[0]?.[0]?.value;
    return (Array.isArray(value) ? value : [[value]]).map((row) => row.map((cell) => cell ?? ""));
  }
}
