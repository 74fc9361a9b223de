/** What the command says when the file that it sizes is one of our own workbooks. */

import { shortList } from "../../src/import/common/wording";
import type { SavedWorkbook } from "../../src/import/saved-site/workbook";
import { quote } from "../../src/refusal";
import { EDITIONS, type Edition } from "../../src/site/saved-state";
import type { Site } from "../../src/site/site";
import { revisionOf } from "../../workbook-templates/source/build/plan-workbook";
import { sizeSite } from "../../sizing/size-site";
import type { TemplateId } from "../../workbook-templates/source/templates";
import { compareWithSaved, NO_RESULT, type Comparison } from "../../sizing/upgrade";
import { textTable } from "../text-table";
import { findOwnCells } from "./own-cells";
import { joinParagraphs, list } from "./report-parts";

export interface WorkbookReview extends Comparison {
  edition: Edition;
  /** Other rules than today's built it. */
  isOlder: boolean;
  /** What the user has added to it, which a new workbook would not have. */
  additions: string[];
  /** The sheets on which a formula was added or typed over. */
  reworked: string[];
}

/** `template` and `site` are the workbook's own, so that no change comes from a flag. */
export function reviewWorkbook(
  workbook: SavedWorkbook,
  template: TemplateId,
  site: Site,
): WorkbookReview {
  const { addedSheets, commentedCells, formulaCells } = workbook;
  const edition = EDITIONS.find((known) => known === workbook.edition) ?? "addin";
  const isOlder = workbook.revision !== revisionOf(template, edition);
  const { changes, savedCount } = compareWithSaved(workbook.values, sizeSite(template, site));
  const { typed = [], reworked = [] } = isOlder
    ? {}
    : findOwnCells(workbook, { template, site, edition });
  return {
    reworked,
    edition,
    isOlder,
    savedCount,
    // Under the same rules, a missing result only means that Excel had no add-in to calculate it.
    changes: changes.filter(({ before }) => isOlder || before !== NO_RESULT),
    additions: [
      ...addedSheets.map((sheet) => `the added sheet ${quote(sheet)}`),
      ...(commentedCells.length > 0
        ? [`the notes or comments on ${shortList(commentedCells)}`]
        : []),
      ...(formulaCells.length > 0
        ? [`the formulas in ${shortList(formulaCells)} (their values are kept)`]
        : []),
      ...(typed.length > 0 ? [`what was typed in ${shortList(typed)}`] : []),
      ...(reworked.length > 0 ? [`the changed formulas on ${shortList(reworked)}`] : []),
    ],
  };
}

/** The figures that change and, if a new workbook is written, what that will not have. */
export function workbookNotice(name: string, review: WorkbookReview, isCopied: boolean): string {
  if (!isCopied) {
    const upgrade = review.isOlder ? "To upgrade it, add --out with a new name." : "";
    return joinParagraphs([recalculationNotice(name, review), upgrade]);
  }
  const leftBehind = list(
    `Only the inputs and the Notes column are carried over. Left behind in ${name}`,
    [...review.additions, "any changed formulas, and anything typed outside the input cells"],
  );
  return joinParagraphs([changesReport(name, review), leftBehind]);
}

/** How today's figures for its inputs differ from those that it shows. */
export const recalculationNotice = (name: string, review: WorkbookReview) =>
  joinParagraphs([
    changesReport(name, review),
    review.reworked.length > 0
      ? `This is sized from the inputs alone, without the changed formulas on ${shortList(review.reworked)}.`
      : "",
  ]);

/** Nothing for a workbook of today's rules that shows the figures which they give. */
function changesReport(name: string, review: WorkbookReview): string {
  const { isOlder, changes, savedCount } = review;
  const rows = changes.map((each) => [
    each.location ?? "Total",
    each.label,
    each.before,
    each.after,
  ]);
  const table = textTable([["Location", "Figure", "Saved", "Now"], ...rows]);
  if (!isOlder) {
    if (changes.length === 0) return "";
    return joinParagraphs([
      `These figures in ${name} do not follow from its inputs. A formula was changed, or it was saved without recalculating:`,
      table,
    ]);
  }
  const intro = `The rules have changed since ${name} was built.`;
  if (savedCount === 0) return `${intro} It holds no saved results to compare with today's.`;
  if (changes.length === 0) return `${intro} Its totals, loads and verdicts stay the same.`;
  return joinParagraphs([`${intro} With the same inputs, these figures change:`, table]);
}
