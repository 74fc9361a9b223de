import type { TableName } from "../../../src/measurements/tables";
import type { FieldValue } from "../../../src/site/field";
import type { Site } from "../../../src/site/site";
import type { InputName } from "../../../src/site/site-inputs";
import type { Block, Model, SheetBlueprint, TableColumn } from "../../../src/workbook/blueprint";
import type { Formula } from "../../../src/workbook/formula";
import type { Sizes } from "../../../src/workbook/layout";
import type { Overrides, Rules } from "../../../src/workbook/model";
import type { Remedy } from "../remedy";
import type { RemedyField } from "../remedy";
import type { SizingResult } from "../sizing-result";

/** A check that can fail, or a risk or piece of advice that can apply. */
export interface Finding {
  label: string;
  when: Formula;
  text: Formula;
  /** While this check fails, no total is shown. */
  withholds?: boolean;
}

/** Its text is the effect. */
export interface Risk extends Finding {
  /** What to do about it, as a sentence. */
  action: string;
  /** Major ones come first and minor ones last, since Summary has room for only a few. */
  weight?: "major" | "minor";
  /** It is about what was entered and not about the design, so a report leaves it out. */
  isForAuthor?: true;
}

/** A test to run before buying. Without `when`, it fits every site. */
export interface RecommendedTest {
  text: string;
  when?: Formula;
}

/** A column or cell of verdicts. The worst of them all makes the banner on Summary. */
export interface VerdictSource {
  verdict: string;
  /** Ranks the rows that have the same verdict. */
  load?: string;
  /**
   * What follows "Tight: " in the banner, true of any verdict and ending in a full stop. `at` gives
   * a column's cell in the worst row.
   */
  describe: (at: (column: string) => Formula) => Formula;
}

/** A remedy as cells: one for the site, or one for each row if `text` is a column. */
export interface RemedyRule extends Pick<Remedy, "mends" | "step"> {
  label: string;
  /** The quantity that holds its instruction in lower case, or "" where it would not work. */
  text: string;
  /** The columns that give each row's name and its position in an input table. */
  rows?: { name: string; position: string };
  /**
   * `from` names the quantity that holds the new value. No change is made where that is "", nor
   * where the quantity that `where` names is.
   */
  changes: (({ input: InputName } | RemedyField) &
    ({ value: FieldValue; where?: string } | { from: string }))[];
}

export const rowsOfRemedy = ({ rows = { name: "name", position: "position" } }: RemedyRule) => rows;

/** The quantities that a rule's remedies are read from, though no sheet need show them. */
export const remedySources = (rule: RemedyRule): string[] => [
  rule.text,
  ...rule.changes.flatMap((change) => ("from" in change ? change.from : (change.where ?? []))),
  ...(rule.changes.some((change) => "field" in change) ? Object.values(rowsOfRemedy(rule)) : []),
];

/** The middle of Summary. Its columns are about 134 characters wide in all. */
export interface SummaryBody {
  columnWidths: number[];
  blocks: Block[];
  /** Ends the page, after the risks and tests: the place for a table with spare rows. */
  lastBlocks?: Block[];
}

/** Each key of a result, and the quantity that it is read from. */
export type ResultSources = Record<string, string>;

/** By the part of the result: "totals", "locations" or another list. */
export type ResultKeys = Record<string, ResultSources>;

/**
 * One subject of a template: its rules, its sheets, its share of Summary and Checks, and its keys
 * in the result. What it asks for is in the questions.ts beside it.
 */
export interface Subject {
  /** The heading of its rules among the workings. */
  title: string;
  rules: Rules;
  /** Its changes to the rules of earlier subjects. */
  overrides?: Overrides;
  sheets?: (model: Model) => SheetBlueprint[];
  /** What it puts at the top of the Inputs sheet. */
  inputBlocks?: Block[];
  /** How many rows its growing tables need for a site. */
  sizes?: (site: Site, hasSpares: boolean) => Sizes;
  results?: ResultKeys;
  /** Rearranges the result once every subject's keys are read. */
  arrange?: (result: SizingResult) => SizingResult;
  /** Rearranges the sheets once every subject has given its own. */
  arrangeSheets?: (sheets: SheetBlueprint[]) => SheetBlueprint[];
  verdicts?: VerdictSource[];
  remedies?: RemedyRule[];
  evidence?: TableName[];
  checks?: Finding[];
  risks?: Risk[];
  advice?: Finding[];
  recommendedTests?: RecommendedTest[];
  summary?: {
    /** A sentence, with a space after it, or "". */
    headline?: Formula;
    /** What the verdicts rest on. Each is a sentence, or "". */
    assumptions?: Formula[];
    /** What a passing banner must admit was not checked: a sentence after a space, or "". */
    unchecked?: Formula;
    /** What every banner ends with: sentences after a space. While `isReserved`, none is green. */
    reservation?: { text: Formula; isReserved: Formula };
    /** Replaces the bill of materials, the chart and the table of decisions. */
    body?: (model: Model) => SummaryBody;
    columns?: (TableColumn & { width: number })[];
    /** The column that says why, if no earlier subject has one. */
    reason?: string;
    /** What to add to an earlier subject's reason: a sentence after a space, or "". */
    concern?: Formula;
    /** A column over the growth steps to chart, if no earlier subject charts another unit. */
    bars?: { quantity: string; name: string; unit: "load" | "hosts" };
    billOfMaterials?: string[];
  };
}

/** A finding about the locations that a flag marks. */
export const flagged = (
  name: string,
  label: string,
  text: (names: Formula) => Formula,
): Finding => ({
  label,
  when: `[${name}Count]>0`,
  text: text(`[${name}Names]`),
});
