/** Memory as exports and people give it: in any unit, named in the heading, in the cell or nowhere. */

import { InputError, quote } from "../../refusal";
import type { CellValue } from "../../workbook/plan";
import { decimalMarkOf, isAmbiguous, sum, toNumber, type DecimalMark } from "../common/numbers";
import { formatNumber } from "../common/wording";

/** Hypervisors count in powers of two, whatever they call the unit. */
const MIB_IN = { bytes: 2 ** -20, KB: 2 ** -10, MB: 1, GB: 2 ** 10, TB: 2 ** 20 };
type Unit = keyof typeof MIB_IN;
const UNITS = Object.keys(MIB_IN) as Unit[];

const UNIT = /(?:\bin )?[ _([]*(?:([kmgt])(?:i?b|i?o|bytes?)|bytes)[)\]]?$/i;

/** "Memory (GiB)" is "Memory" in GB. */
export function splitUnit(text: string): { rest: string; unit?: Unit } {
  const short = text.slice(0, 80).normalize("NFKC");
  const match = UNIT.exec(short);
  if (!match) return { rest: short };
  const unit = UNITS.find((each) => each === `${match[1]?.toUpperCase()}B`) ?? "bytes";
  return { rest: short.slice(0, match.index), unit };
}

/** Per core or vCPU. The range is as wide as the step between units, so only one unit fits it. */
const isUsual = (mibPerCpu: number) => mibPerCpu >= 128 && mibPerCpu < 128 * 1024;
const isPossible = (mibPerCpu: number) => mibPerCpu >= 32 && mibPerCpu < 1024 * 1024;

export interface Sized {
  memory: CellValue;
  cpus: number;
  count: number;
}

/**
 * Reads a column of memory as MiB, or NaN. Its unit is that of its heading. Failing that it is the
 * tool's own, unless the sizes show that someone has converted them.
 */
export function memoryReader(rows: Sized[], heading: string, ownUnit: Unit, sheet: string) {
  const mark = rows.map(({ memory }) => decimalMarkOf(amountOf(memory))).find(Boolean);
  const medianIn = (unit: Unit) =>
    median(rows.map((row) => ({ ...row, value: toMib(row, unit, mark) / row.cpus })));
  const named = splitUnit(heading).unit;
  const unit = named ?? [ownUnit, ...UNITS].find((each) => isUsual(medianIn(each))) ?? ownUnit;
  const typical = medianIn(unit);
  if (typical > 0 && !isPossible(typical)) {
    throw new InputError(
      `${quote(heading)} of ${sheet} gives ${formatNumber(typical)} MB per CPU, which cannot be right: put its true unit in the heading, as in "Memory (GB)"`,
    );
  }
  const warning = `${quote(heading)} of ${sheet} is read as ${unit}, since its sizes are not plausible as ${ownUnit}. If that is wrong, put the unit in the heading.`;
  return {
    toMib: (row: Sized) => Math.round(toMib(row, unit, mark)),
    warnings: named || unit === ownUnit ? [] : [warning],
  };
}

const amountOf = (cell: CellValue) => (typeof cell === "string" ? splitUnit(cell).rest : cell);

function toMib({ memory, cpus }: Sized, columnUnit: Unit, mark?: DecimalMark): number {
  const amount = amountOf(memory);
  const unit = (typeof memory === "string" && splitUnit(memory).unit) || columnUnit;
  if (!isAmbiguous(amount)) return toNumber(amount, decimalMarkOf(amount) ?? ".") * MIB_IN[unit];
  if (mark) return toNumber(amount, mark) * MIB_IN[unit];
  // "1,024" is a thousand times "1.024", so the size says which it is.
  const grouped = Number(String(amount).replace(/[.,]/, "")) * MIB_IN[unit];
  return MIB_IN[unit] > 1 && !isUsual(grouped / cpus) ? grouped / 1000 : grouped;
}

function median(rows: { value: number; count: number }[]): number {
  const sorted = rows.filter(({ value }) => value > 0).sort((a, b) => a.value - b.value);
  let left = sum(sorted.map(({ count }) => count)) / 2;
  return sorted.find(({ count }) => (left -= count) < 0)?.value ?? NaN;
}

/** A host reports a little under what is fitted: 262,109 MiB is 256 GB. */
export function nominalGb(memoryMib: number): number {
  const reported = memoryMib / 1024;
  const fitted = Math.ceil(reported / 8) * 8;
  return fitted / reported < 1.01 ? fitted : Math.ceil(reported);
}
