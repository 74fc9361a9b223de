import type { Site } from "../src/site/site";
import { isError, readColumn, type Evaluation } from "../src/workbook/evaluation";
import type { Layout } from "../src/workbook/layout";
import type { CellValue } from "../src/workbook/plan";
import { subjectsOf } from "../workbook-templates/source/build/subjects";
import type { ResultKeys, ResultSources } from "../workbook-templates/source/common/subject";
import type { SizingResult } from "../workbook-templates/source/sizing-result";
import type { RiskDetail } from "../workbook-templates/source/sizing-result";
import { templateFields } from "../workbook-templates/source/template-fields";
import type { TemplateId } from "../workbook-templates/source/templates";
import type { Status, Tone } from "../workbook-templates/source/verdicts";
import { readRemedies, type ReadColumn } from "./read-remedies";

type Row = Record<string, CellValue | null>;

/** Reads a quantity's cells. A figure that shows words in place of a number is null. */
export const columnReader =
  (plan: Layout, evaluation: Evaluation): ReadColumn =>
  (name: string) => {
    const home = plan.homes.get(name);
    const isFigure = plan.model[name]?.format !== undefined;
    return (home ? readColumn(evaluation, home) : []).map((value) => {
      if (isError(value)) throw new Error(`The workbook gives ${value.error} for ${name}.`);
      if (isFigure) return typeof value === "number" ? value : null;
      return value === "" ? null : String(value);
    });
  };

/** The quantity behind each key of a template's result. */
export function resultKeysOf(template: TemplateId): ResultKeys {
  const sources: ResultKeys = {};
  for (const { results = {} } of subjectsOf(template)) {
    for (const [list, keys] of Object.entries(results))
      sources[list] = { ...sources[list], ...keys };
  }
  return sources;
}

/** Reads the decisions out of an evaluated workbook. Nothing is calculated here. */
export function readResult(
  template: TemplateId,
  site: Site,
  plan: Layout,
  evaluation: Evaluation,
): SizingResult {
  const column = columnReader(plan, evaluation);
  const texts = (name: string) => column(name).flatMap((value) => (value ? String(value) : []));

  /** A row is in use where the first key has a value. */
  const rowsOf = (sources: ResultSources): Row[] => {
    const columns = Object.entries(sources).map(([key, name]) => [key, column(name)] as const);
    return (columns[0]?.[1] ?? []).flatMap((first, row) =>
      first === null
        ? []
        : [Object.fromEntries(columns.map(([key, values]) => [key, values[row] ?? null]))],
    );
  };

  const subjects = subjectsOf(template);
  const lists = Object.fromEntries(
    Object.entries(resultKeysOf(template)).map(([list, keys]) => [list, rowsOf(keys)]),
  );

  // A remedy that needs a column which this template lacks is only printed.
  const { columns } = templateFields(template);
  const remedies = subjects
    .flatMap((subject) => subject.remedies ?? [])
    .filter(({ changes }) =>
      changes.every(
        (each) => "input" in each || columns[each.table ?? "locations"].includes(each.field),
      ),
    )
    .flatMap((rule) => readRemedies(rule, column));

  const result: SizingResult = {
    template,
    release: site.inputs.release,
    headline: texts("headline").join(),
    worst: {
      verdict: texts("worstVerdict").join(),
      status: texts("worstStatus").join() as Status,
      tone: texts("bannerTone").join() as Tone,
      banner: texts("banner").join(),
    },
    locations: [],
    scenarios: [],
    ...lists,
    totals: lists.totals?.[0] ?? {},
    problems: texts("checkText"),
    risks: texts("riskInFull"),
    riskDetails: rowsOf({
      effect: "riskText",
      title: "riskLabel",
      action: "riskAction",
    }) as unknown as RiskDetail[],
    tests: texts("recommendedTest"),
    advice: texts("adviceText"),
    remedies,
    assumptions: texts("assumption"),
  };
  return subjects.reduce((arranged, { arrange }) => arrange?.(arranged) ?? arranged, result);
}
