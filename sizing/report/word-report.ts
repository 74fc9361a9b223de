/** Makes the Word report. The pane and the command both load this on demand. */

import { InputError } from "../../src/refusal";
import { handOver } from "../../src/site/hand-over";
import type { OnProgress } from "../advice";
import type { NamedDesign } from "../options/design";
import { rangeOf } from "../range/range";
import { sizeSite } from "../size-site";
import { documentOf } from "./document/document";
import { MAX_REPORTED_DESIGNS } from "./document/options";
import { sortRisks } from "./document/risks";
import { caveatOf, standingOf } from "./document/standing";
import type { Logo } from "./logo";
import { present } from "./model";
import { writeDocx } from "./word/write-docx";

export interface WordReport {
  bytes: Uint8Array<ArrayBuffer>;
  /** What the author should know, and the report does not say or only sums up. */
  warnings: string[];
}

/** The first design is the recommended one, and any others are options. */
export async function wordReport(
  [design, ...options]: NamedDesign[],
  logo?: Logo,
  onProgress?: OnProgress,
): Promise<WordReport> {
  if (!design) throw new InputError("there is no design to report on");
  if (1 + options.length > MAX_REPORTED_DESIGNS) {
    throw new InputError(`a report has room for ${MAX_REPORTED_DESIGNS} designs side by side`);
  }
  const own = sizedForCustomer(design);
  const others = options.map(sizedForCustomer);
  const standing = standingOf(own.result);
  const hasRange = standing === "recommended" || standing === "not priced";
  const [range] = hasRange ? rangeOf([own], onProgress).designs : [];

  const isNote = own.template !== "site-design" && standing === "not priced";
  const warnings = present([
    !isNote && caveatOf(standing)?.text,
    ...own.result.problems,
    standing === "incomplete" && own.result.problems.length === 0 && own.result.worst.banner,
    ...sortRisks(own.result).forAuthor.map(({ effect, action }) => `${effect} ${action}`),
    ...others.flatMap(({ name, result }) => result.problems.map((text) => `${name}: ${text}`)),
  ]);
  return { bytes: await writeDocx(documentOf(own, others, range), logo), warnings };
}

/** The report sees only what a customer's copy holds, so nothing private can reach it. */
function sizedForCustomer({ name, template, site: entered }: NamedDesign) {
  const { site } = handOver(entered);
  return { name, template, site, result: sizeSite(template, site) };
}
