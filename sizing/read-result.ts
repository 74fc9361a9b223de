import type { Site } from "../src/site/site";
import { isError, readColumn, type Evaluation } from "../src/workbook/evaluation";
import type { Layout } from "../src/workbook/layout";
import type { CellValue } from "../src/workbook/plan";
import { applyOmissions } from "../workbook-templates/source/common/omissions";
import type { ResultKeys, ResultSources } from "../workbook-templates/source/common/subject";
import { readRemedies } from "./read-remedies";
import { templateFields } from "../workbook-templates/source/template-fields";
import type { Status } from "../workbook-templates/source/verdicts";
import type { SizingResult } from "../workbook-templates/source/sizing-result";
import { subjectsOf } from "../workbook-templates/source/build/subjects";
import type { TemplateId } from "../workbook-templates/source/templates";

type Row = Record<string, CellValue | null>;

/** Reads the decisions out of an evaluated workbook. Nothing is calculated here. */
export function readResult(
  template: TemplateId,
  site: Site,
  plan: Layout,
  evaluation: Evaluation,
): SizingResult {
  const column = (name: string) => {
    const home = plan.homes.get(name);
    const isFigure = plan.model[name]?.format !== undefined;
    return (home ? readColumn(evaluation, home) : []).map((value) => {
      if (isError(value)) throw new Error(`The workbook gives ${value.error} for ${name}.`);
      if (isFigure) return typeof value === "number" ? value : null;
      return value === "" ? null : String(value);
    });
  };
  const texts = (name: string) => column(name).flatMap((value) => (value ? String(value) : []));

  /** A row is in use where the first key has a value. A key without a cell is left out. */
  const rowsOf = (sources: ResultSources): Row[] => {
    const present = Object.entries(sources).filter(([, name]) => plan.homes.has(name));
    const columns = present.map(([key, name]) => [key, column(name)] as const);
    return (columns[0]?.[1] ?? []).flatMap((first, row) =>
      first === null
        ? []
        : [Object.fromEntries(columns.map(([key, values]) => [key, values[row] ?? null]))],
    );
  };

  const subjects = applyOmissions(subjectsOf(template));
  const sources: ResultKeys = {};
  for (const [list, keys] of subjects.flatMap(({ results = {} }) => Object.entries(results))) {
    sources[list] = { ...sources[list], ...keys };
  }
  const lists = Object.fromEntries(
    Object.entries(sources).map(([list, keys]) => [list, rowsOf(keys)]),
  );

  // A remedy that needs a column which this template lacks is only printed.
  const { locations: fields } = templateFields(template).columns;
  const remedies = subjects
    .flatMap((subject) => subject.remedies ?? [])
    .filter(({ changes }) =>
      changes.every((each) => "input" in each || fields.includes(each.field)),
    )
    .flatMap((rule) => readRemedies(rule, column));

  const result: SizingResult = {
    template,
    release: site.inputs.release,
    headline: texts("headline").join(),
    worst: {
      verdict: texts("worstVerdict").join(),
      status: texts("worstStatus").join() as Status,
      banner: texts("banner").join(),
    },
    locations: [],
    scenarios: [],
    ...lists,
    totals: lists.totals?.[0] ?? {},
    problems: texts("checkText"),
    risks: texts("riskText"),
    advice: texts("adviceText"),
    remedies,
    assumptions: texts("assumption"),
  };
  return subjects.reduce((arranged, { arrange }) => arrange?.(arranged) ?? arranged, result);
}
