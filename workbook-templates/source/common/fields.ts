/** How an input's declaration becomes its cell: format, validation and a test of what it holds. */

import { allowed, type Field } from "../../../src/site/field";
import { RELEASES } from "../../../src/values/version";
import type { CellLook } from "../../../src/workbook/blueprint";
import { text, type Formula } from "../../../src/workbook/formula";
import type { CellStyle, ValidationRule } from "../../../src/workbook/plan";
import { FORMATS, STYLES } from "../../../src/workbook/theme";
import { anyOf } from "./vocabulary";

export const RELEASE_LIST = "releases";
const YES_NO = ["yes", "no"];
const AS_TEXT = "@";

const isRelease = (field: Field) => field.kind === "choice" && field.choices === RELEASES;

export function fieldStyle(field: Field): CellStyle {
  if (field.kind === "clock") return { numberFormat: "hh:mm", align: "right", indent: 1 };
  if (field.kind !== "number") return { numberFormat: AS_TEXT, align: "left", indent: 1 };
  const isTiny = field.min > 0 && field.min < 0.001;
  const fractional = field.isMoney ? FORMATS.hundredths : isTiny ? "0.0000" : FORMATS.general;
  const plain = field.whole ? FORMATS.whole : fractional;
  return {
    numberFormat: field.measure === "fraction" ? FORMATS.percent : plain,
    align: "right",
    indent: 1,
  };
}

function ruleOf(field: Field): ValidationRule | undefined {
  if (isRelease(field)) return { kind: "namedList", name: RELEASE_LIST };
  switch (field.kind) {
    case "number":
      return { kind: "number", min: field.min, max: field.max, whole: field.whole ?? false };
    case "choice":
      return { kind: "list", choices: field.choices };
    case "yesNo":
      return { kind: "list", choices: YES_NO };
    case "clock":
      return { kind: "number", min: 0, max: 1, whole: false };
    case "text":
      return undefined;
  }
}

export function inputLook(field: Field): CellLook {
  const rule = ruleOf(field);
  const message = isRelease(field)
    ? "This release is not in the list. Keep it only if it is a later one, written as year and month."
    : `Enter ${allowed(field)}.`;
  return {
    style: { ...STYLES.input, ...fieldStyle(field) },
    validation: rule && { rule, message, ...(isRelease(field) && { isWarning: true }) },
  };
}

/** Pasting bypasses validation, so the sheet tests each input too. */
export function holdsValidValue(field: Field, cell: Formula): Formula {
  if (isRelease(field)) return "ISNUMBER([releaseRow])";
  const oneOf = (choices: readonly string[]) =>
    anyOf(choices.map((each) => `${cell}=${text(each)}`));
  switch (field.kind) {
    case "number": {
      const tests = [`${cell}>=${field.min}`, `${cell}<=${field.max}`];
      if (field.whole) tests.push(`ROUND(${cell},9)=ROUND(${cell},0)`);
      return `IF(ISNUMBER(${cell}),AND(${tests.join(",")}),${field.blank ? `${cell}=""` : "FALSE"})`;
    }
    case "choice":
      return oneOf([...field.choices, ...(field.blank === undefined ? [] : [""])]);
    case "yesNo":
      return oneOf([...YES_NO, ""]);
    case "clock":
      return `IF(ISNUMBER(${cell}),AND(${cell}>=0,${cell}<1),${cell}="")`;
    case "text":
      return `NOT(ISERROR(${cell}))`;
  }
}
