/** The design beside the others that were considered. */

import { compareDesigns } from "../../options/comparison";
import { chartData, designLabels, figureColumns, figureText } from "../../options/comparison-table";
import { unlikeTerms, type ComparedDesign, type SizedDesign } from "../../options/figures";
import { list, paragraph, present, section, type Block, type Table } from "../model";
import { counted, headedIn, inCurrency, listed, roughly, whole } from "../wording";
import { standingOf } from "./standing";

/** With more, the columns would be too narrow to read. */
export const MAX_REPORTED_DESIGNS = 7;
const MAX_DIFFERENCES = 12;

/** The first design is the one that the report is about. */
export function optionsSection(designs: SizedDesign[]) {
  const comparison = compareDesigns(designs);
  const [own, ...others] = comparison.designs;
  if (!own || !designs[0] || others.length === 0) return undefined;
  const isRecommended = standingOf(designs[0].result) === "recommended";
  const names = designLabels(comparison);
  const sideBySide = (title: string, rows: string[][]): Table => ({
    kind: "table",
    title,
    columns: [
      { heading: "Design", content: "words" },
      ...names.map((heading) => ({ heading, content: "figure" as const })),
    ],
    rows,
  });
  const figures = figureColumns(comparison)
    .filter(({ key }) => key !== "worstVerdict" && key !== "standing")
    .map(({ title, values, decimals }) => [title, ...values.map((v) => figureText(v, decimals))]);
  const checks = ["Checks", ...comparison.designs.map(({ status }) => CHECKS[status])];
  const differences = comparison.differences.map(({ label, values }) => [label, ...values]);
  const unlisted = differences.length - MAX_DIFFERENCES;
  const chart = chartData(comparison);

  return section<Block>("Options", [
    paragraph(
      `We compared ${counted(designs.length, "design")}.`,
      `${isRecommended ? "The one that we recommend" : "The one that this report describes"} is “${own.name}”. Set against it:`,
    ),
    list(others.map((other) => `“${other.name}” ${against(own, other)}.`)),
    sideBySide("The options side by side", [...figures, checks]),
    chart && {
      kind: "chart",
      shape: "bars",
      ...chart,
      title: headedIn(chart.title, chart.series.length > 1 ? own.currency : ""),
      categories: chart.names,
    },
    differences.length > 0 && sideBySide("What differs", differences.slice(0, MAX_DIFFERENCES)),
    unlisted > 0 && { kind: "note", text: `${counted(unlisted, "more input")} also differ.` },
  ]);
}

const CHECKS = { pass: "None fails", warn: "A warning", fail: "Fails" };
const SEVERITY = { pass: 0, warn: 1, fail: 2 };

/** Only what the figures show: it may be that the other design is the better one. */
function against(own: ComparedDesign, other: ComparedDesign): string {
  const more = (key: "users" | "mostUsersLost") => {
    const [ours, theirs] = [own[key], other[key]];
    return ours === null || theirs === null ? 0 : Math.round(theirs) - Math.round(ours);
  };
  const [served, lost] = [more("users"), more("mostUsersLost")];
  const users = (count: number) =>
    `${whole(Math.abs(count))} ${count > 0 ? "more" : "fewer"} users`;
  const severity = SEVERITY[other.status] - SEVERITY[own.status];
  const facts = present([
    other.status === "fail" && "fails a check",
    other.status === "warn" && severity > 0 && "has a warning",
    other.status !== "fail" && severity < 0 && "does better in the checks",
    served !== 0 && `serves ${users(served)}`,
    lost !== 0 && `leaves ${users(lost)} without service in its worst loss`,
  ]);
  return listed([
    priceAgainst(own, other),
    ...(facts.length > 0 ? facts : ["does as well in the checks"]),
  ]);
}

function priceAgainst(own: ComparedDesign, other: ComparedDesign): string {
  if (other.cost === null) return "is not fully priced";
  const price = (amount: number) => `about ${inCurrency(roughly(amount), other.currency)}`;
  if (own.cost === null || unlikeTerms([own, other]).length > 0) {
    return `costs ${price(other.cost)} over ${counted(other.years, "year")} (not comparable)`;
  }
  const extra = Math.round(other.cost - own.cost);
  if (extra === 0) return "costs the same";
  return `costs ${price(Math.abs(extra))} ${extra > 0 ? "more" : "less"}`;
}
