/** Finds the worst of all the verdicts that the subjects declare, and says it in the banner. */

import { quantityOf, type Model } from "../../../../src/workbook/blueprint";
import { firstOf, onlyIf, text, type Formula } from "../../../../src/workbook/formula";
import { listOf, rowIn, siteWide } from "../../../../src/workbook/quantities";
import { COLORS, tint } from "../../../../src/workbook/theme";
import type { Subject, VerdictSource } from "../../common/subject";
import { anyOf, rounded, WHOLE_NUMBER } from "../../common/vocabulary";
import { CHECK_INPUTS, statusOf, UNKNOWN, VERDICTS_BY_STATUS } from "../../verdicts";
import { BROKEN } from "../checks/common-checks";

const { fail, warn, pass } = VERDICTS_BY_STATUS;
const NOT_PASSING: string[] = [...fail, ...warn].reverse();
const verdicts = listOf("Verdicts", [...fail, ...warn, ...pass]);

/** Every verdict that passes has the lowest rank, so that load alone orders those. */
const PASS_RANK = 1;
const rankOf = (verdict: string) => PASS_RANK + 1 + NOT_PASSING.indexOf(verdict);
/** 0, or an error in the list. A verdict that is not found there would otherwise rank lowest. */
const ERROR_IN_LIST = "0*SUM([listedVerdict:],[listedRank:])";
const SEVERITY_FORMAT = { format: "0.000000" };

/** A column or cell whose whole part is the verdict's rank, and whose fraction grows with load. */
const severityName = ({ verdict }: VerdictSource) => `${verdict}Severity`;

function sourceRules(source: VerdictSource, model: Model): Model {
  const { verdict, load } = source;
  const { per } = quantityOf(model, verdict);
  const severity = severityName(source);
  const rank = `IFERROR(INDEX([listedRank:],MATCH([${verdict}],[listedVerdict:],0)),0)`;
  const fraction = load ? `+ROUNDDOWN(${rounded(`N([${load}])/(1+N([${load}]))`)},6)` : "";
  const rule = siteWide(`Severity: ${verdict}`, rank + fraction, { per, ...SEVERITY_FORMAT });
  const row = `MATCH(MAX([${severity}:]),[${severity}:],0)`;
  return {
    [severity]: rule,
    ...(per && { [`${verdict}WorstRow`]: siteWide(`Worst row: ${verdict}`, row, rowIn(per)) }),
  };
}

/** A quantity's cell in the row that has the source's worst verdict. */
const inWorstRow =
  ({ verdict }: VerdictSource, model: Model) =>
  (name: string) =>
    quantityOf(model, name).per ? `INDEX([${name}:],[${verdict}WorstRow])` : `[${name}]`;

export function worstVerdictModel(subjects: Subject[], model: Model): Model {
  const sources = subjects.flatMap((subject) => subject.verdicts ?? []);
  const list = listOf("Sources of verdicts", sources);
  const ofWorst = (column: string, otherwise: Formula) =>
    `IF([worstSeverity]<${PASS_RANK},${otherwise},INDEX([${column}:],MATCH([worstSeverity],[sourceSeverity:],0)))`;

  const unchecked = [...subjects.flatMap(({ summary }) => summary?.unchecked ?? []), '""'].join(
    "&",
  );
  const leastFailing = Math.min(...fail.map(rankOf));
  const reservations = subjects.flatMap(({ summary }) => summary?.reservation ?? []);
  const reserved = [...reservations.map((each) => each.text), '""'].join("&");
  const banner = firstOf(
    [`[worstVerdict]=${text(CHECK_INPUTS)}`, `"A check fails. "&[firstProblem]`],
    [`[worstVerdict]=${text(UNKNOWN)}`, `"Nothing is compared with a limit yet."&${unchecked}`],
    ['[bannerTone]="neutral"', `"Nothing that was tested fails."&${reserved}&${unchecked}`],
    [
      '[bannerTone]="pass"',
      `"Every verdict passes."&${onlyIf(`[worstSeverity]>${PASS_RANK}`, '" The highest load: "&[worstDescribed]')}&${reserved}&${unchecked}`,
    ],
    `[worstVerdict]&": "&[worstDescribed]&${reserved}`,
  );
  return {
    listedVerdict: verdicts.values("Verdict", (verdict) => verdict),
    listedStatus: verdicts.values("Status", (verdict) => statusOf(verdict) ?? ""),
    listedRank: verdicts.values("Rank", rankOf, WHOLE_NUMBER),
    ...Object.fromEntries(sources.flatMap((source) => Object.entries(sourceRules(source, model)))),
    sourceSeverity: list.formulas(
      "Its highest severity",
      (source) => `MAX([${severityName(source)}${model[source.verdict]?.per ? ":" : ""}])`,
      SEVERITY_FORMAT,
    ),
    sourceVerdict: list.formulas("That verdict", (source) =>
      inWorstRow(source, model)(source.verdict),
    ),
    sourceDescribed: list.formulas(
      "In words",
      (source) => source.describe(inWorstRow(source, model)),
      { when: `AND([hasAnswer],[sourceSeverity]>=${PASS_RANK})` },
    ),
    worstSeverity: siteWide(
      "Highest severity",
      `MAX([sourceSeverity:])+${ERROR_IN_LIST}`,
      SEVERITY_FORMAT,
    ),
    worstDescribed: siteWide("The worst verdict in words", ofWorst("sourceDescribed", '""')),
    worstVerdict: siteWide(
      "Worst verdict",
      firstOf(
        ["NOT([hasAnswer])", text(CHECK_INPUTS)],
        [`AND([failedChecks]>0,[worstSeverity]<${leastFailing})`, text(CHECK_INPUTS)],
        ofWorst("sourceVerdict", text(UNKNOWN)),
      ),
    ),
    worstStatus: siteWide(
      "Its status",
      `IF([worstVerdict]=${text(UNKNOWN)},"warn",INDEX([listedStatus:],MATCH([worstVerdict],[listedVerdict:],0)))`,
    ),
    bannerTone: siteWide(
      "Colour of the banner",
      `IF(AND([worstStatus]="pass",${anyOf(reservations.map(({ isReserved }) => isReserved))}),"neutral",[worstStatus])`,
    ),
    banner: siteWide("Banner", `IFERROR(${banner},${text(BROKEN)})`, {
      tints: [
        tint("bad", 'IFERROR([worstStatus]="fail",TRUE)'),
        tint("warn", '[worstStatus]="warn"'),
        tint("good", '[bannerTone]="pass"'),
        { formula: '[bannerTone]="neutral"', style: { fill: COLORS.wash } },
      ],
    }),
  };
}
