/** The decisions as text for a terminal. */

import type { Site } from "../../src/site/site";
import {
  chargeTable,
  costTable,
  hasPrices,
  orderTable,
  priceNotes,
  yearTable,
} from "../../sizing/report/cost";
import { findingSections } from "../../sizing/report/findings";
import {
  failoverTable,
  groupTable,
  hardwareTable,
  latencyTable,
  poolTable,
  spannedLoad,
  totalFigures,
  verdictTable,
} from "../../sizing/report/locations";
import type { Section, Sized, TextBlock } from "../../sizing/report/model";
import type { Remedy } from "../../workbook-templates/source/remedy";
import type { SizingResult } from "../../workbook-templates/source/sizing-result";
import { TEMPLATES, type TemplateId } from "../../workbook-templates/source/templates";
import { blockText, joinParagraphs, list, section } from "./report-parts";
import { setFlag } from "./settings";

export function sizeReport(template: TemplateId, result: SizingResult, site: Site): string {
  const troubled = result.locations.filter(
    ({ verdict }) => verdict === "Tight" || verdict === "Over capacity",
  );
  return joinParagraphs([
    `${TEMPLATES[template].title}, release ${result.release}\n${result.worst.banner}\n${result.headline}`,
    blockText(verdictTable(result)),
    totalsLine(result),
    ...(result.clusters ? designParagraphs({ site, result }) : []),
    blockText(spannedLoad(result)),
    list(
      "Needs attention",
      troubled.map(({ name, reason }) => `${name}: ${reason}`),
    ),
    // One change may mend several verdicts.
    list("Remedies", [...new Set(result.remedies.map(remedyLine))]),
    ...findingSections(result).map(sectionText),
  ]);
}

function designParagraphs(sized: Sized): string[] {
  const { result } = sized;
  const tables = [
    hardwareTable(result),
    poolTable(result),
    groupTable(result),
    failoverTable(result),
    latencyTable(result),
    orderTable(sized),
    chargeTable(sized),
    yearTable(sized),
    hasPrices(result) ? costTable(sized) : undefined,
  ];
  return [...tables.map(blockText), priceNotes(sized).map(blockText).join("\n")];
}

function totalsLine(result: SizingResult): string {
  // "Hosts" becomes "hosts", and "VDAs" stays.
  const parts = totalFigures(result).map(
    ({ label, value }) =>
      `${value} ${label.replace(/^[A-Z][a-z]/, (start) => start.toLowerCase())}`,
  );
  return parts.length > 0 ? `Total: ${parts.join(", ")}.` : "";
}

/** A table has a title of its own. */
const sectionText = ({ title, blocks }: Section<TextBlock>) =>
  joinParagraphs(
    blocks.map((block) =>
      block.kind === "table" ? blockText(block) : section(title, blockText(block)),
    ),
  );

/** Ends with the flags that apply it, unless it changes a table, which no flag can. */
function remedyLine({ location, text, changes }: Remedy): string {
  const flags = changes.flatMap((change) =>
    "input" in change ? setFlag(change.input, change.value) : [],
  );
  const ending = flags.length === changes.length ? `: ${flags.join(" ")}` : ".";
  return `${location === null ? "" : `${location}: `}${text}${ending}`;
}
