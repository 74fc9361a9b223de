/**
 * A blueprint formula is an Excel formula whose references are names in brackets:
 *
 *   [targetLoad]  a site-wide cell        [load:]  a whole column
 *   [load]        this row's cell         [.id]    another cell of the same line
 *   [load^]       the cell above that     [.row]   this row's number in its table, from 1
 */
export type Formula = string;

export interface Reference {
  name: string;
  wholeColumn: boolean;
  isRowAbove: boolean;
}

export const TEXT_OR_REFERENCE = /"(?:[^"]|"")*"|\[(\.?\w+)([:^]?)\]/g;
const MAX_TEXT_LENGTH = 255;
const MAX_CELL_LENGTH = 32_767;

export const toReference = (name: string, mark?: string): Reference => ({
  name,
  wholeColumn: mark === ":",
  isRowAbove: mark === "^",
});

export function replaceReferences(formula: Formula, resolve: (reference: Reference) => string) {
  return formula.replace(TEXT_OR_REFERENCE, (match, name?: string, mark?: string) => {
    if (name) return resolve(toReference(name, mark));
    if (match.length > MAX_TEXT_LENGTH) throw new Error(`Excel refuses the text ${match}.`);
    return match;
  });
}

export function referencesIn(formula: Formula): Reference[] {
  return [...formula.matchAll(TEXT_OR_REFERENCE)].flatMap(([, name, mark]) =>
    name ? [toReference(name, mark)] : [],
  );
}

export const text = (value: string): Formula => `"${value.replaceAll('"', '""')}"`;

/** sentence`Load is ${percent("[load]")}.` joins fixed text and formulas. */
export function sentence(fixed: TemplateStringsArray, ...parts: Formula[]): Formula {
  return fixed
    .flatMap((words, index) => [words && text(words), parts[index]])
    .filter(Boolean)
    .join("&");
}

export type Case = [condition: Formula, result: Formula];

/** The result of the first condition that holds, else the last argument. */
export function firstOf(...cases: [...Case[], Formula]): Formula {
  const [head, ...rest] = cases;
  if (typeof head === "string") return head;
  return `IF(${head[0]},${head[1]},${firstOf(...(rest as typeof cases))})`;
}

export const onlyIf = (condition: Formula, result: Formula) => `IF(${condition},${result},"")`;

// TEXT's format codes differ by locale; these two read the same in every one.
export const percent = (fraction: Formula): Formula => `TEXT(${fraction},"0%")`;
export const figure = (value: Formula, decimals = 0): Formula => `FIXED(${value},${decimals})`;

/** For a share that was entered, and that rounding would misquote: 2.5%. */
export const exactPercent = (fraction: Formula): Formula => `ROUND(100*${fraction},2)&"%"`;

/** "1 host", "1,200 hosts". */
export const counted = (count: Formula, noun: string): Formula =>
  `${figure(count)}&IF(ROUND(${count},0)=1,${text(` ${noun}`)},${text(` ${noun}s`)})`;

export const LINE_BREAK: Formula = "CHAR(10)";

/** Joins the texts whose conditions hold. Excel 2016 has no TEXTJOIN. */
export function joinWhere(cases: Case[], separator: string): Formula {
  const led = cases.map(([condition, words]) => onlyIf(condition, `${text(separator)}&${words}`));
  return `MID(${led.join("&")},${separator.length + 1},${MAX_CELL_LENGTH})`;
}

/** Joins the texts that are not "". */
export const joinTexts = (texts: Formula[], separator: string): Formula =>
  joinWhere(
    texts.map((each) => [`${each}<>""`, each]),
    separator,
  );
