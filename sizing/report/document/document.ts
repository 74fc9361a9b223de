/** The report for whoever approves the budget. A section with nothing to say is left out. */

import { TEMPLATES } from "../../../workbook-templates/source/templates";
import type { SizedDesign } from "../../options/figures";
import type { DesignRange } from "../../range/result";
import { dataCentresOf } from "../locations";
import { present, section, type ReportDocument, type Section } from "../model";
import { assumptionSection } from "./assumptions";
import { costSections } from "./costs";
import { designSection } from "./design";
import { glossaryOf } from "./glossary";
import { noteSections } from "./note";
import { optionsSection } from "./options";
import { recommendation } from "./recommendation";
import { riskTable, sortRisks, testSection } from "./risks";
import { caveatOf, standingOf } from "./standing";

/** A site with fewer users in one data centre gets a few running pages, with no cover. */
const SMALL_SITE_USERS = 500;

export function documentOf(
  design: SizedDesign,
  options: SizedDesign[] = [],
  range?: DesignRange,
): ReportDocument {
  const { site, result, template } = design;
  const { customer, author, issueDate, revision } = site.inputs;
  const standing = standingOf(result);
  const isDesign = template === "site-design";
  const isSmall = dataCentresOf(result).length < 2 && (result.totals.users ?? 0) < SMALL_SITE_USERS;
  const hasCover = isDesign && standing !== "incomplete" && !isSmall;
  const sections = sectionsOf(design, options, range);
  const details = { "Prepared by": author, Date: issueDate, Revision: revision };
  return {
    title: isDesign
      ? "Citrix design and budget"
      : `Citrix ${TEMPLATES[template].title.toLowerCase()}`,
    customer,
    author,
    details: Object.entries(details).flatMap(([label, value]) => (value ? { label, value } : [])),
    cover: hasCover ? { caveat: caveatOf(standing) } : undefined,
    sections: present([...sections, glossaryOf(sections)]),
  };
}

function sectionsOf(design: SizedDesign, options: SizedDesign[], range?: DesignRange): Section[] {
  const { result, template } = design;
  const compared = optionsSection([design, ...options]);
  if (standingOf(result) === "incomplete") {
    return present([section("Summary", [caveatOf("incomplete")]), compared]);
  }
  const risks = sortRisks(result);
  if (template !== "site-design") return noteSections(design, risks, compared);
  return present([
    recommendation(design, risks, range),
    compared,
    designSection(design),
    ...costSections(design),
    section("Other risks", [riskTable("Risks beside those on the first page", risks.others)]),
    testSection(result),
    assumptionSection(design, range),
  ]);
}
