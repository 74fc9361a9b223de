import { resultTable } from "../../../../src/workbook/blocks";
import { figure, firstOf, onlyIf, sentence } from "../../../../src/workbook/formula";
import { siteWide } from "../../../../src/workbook/quantities";
import { flagged, type Subject } from "../../common/subject";
import { NAME_WIDTH, titledSheet } from "../../common/titled-sheet";
import { anyOf, flagRows } from "../../common/vocabulary";
import { VERDICTS_BY_STATUS, type Verdict } from "../../verdicts";
import { FAILOVER_REMEDIES, FAILOVER_REMEDY_RULES } from "./remedies";
import { FAILOVER_RULES, LOSS_ROWS } from "./rules";

const COLUMNS = [
  ...["lossName", "lossTo", "lossMoved", "lossStranded", "lossRunsOn", "lossDemand", "lossLoad"],
  ...["lossBasis", "lossVerdict"],
];

const hasVerdict = (verdicts: readonly Verdict[]) =>
  anyOf(verdicts.map((each) => `[lossVerdict]="${each}"`));
const mostStranded = "MAX([lossStranded:])";

const failoverInWords = firstOf(
  ["[lossCount]=0", '""'],
  ["[lossFailsCount]>0", sentence`Failover does not work if you lose ${"[lossFailsNames]"}. `],
  ["[unprotectedCount]=[lossCount]", '"No location has a failover partner. "'],
  [
    `ROUND(${mostStranded},0)>0`,
    sentence`Losing a data centre leaves up to ${figure(mostStranded)} users without service. `,
  ],
  '"Every user has a data centre to fail over to. "',
);

export const FAILOVER: Subject = {
  title: "Failover",
  rules: [
    FAILOVER_RULES,
    FAILOVER_REMEDY_RULES,
    flagRows(
      "lossFails",
      "Failover fails",
      "ISNUMBER([lossSource])",
      hasVerdict(VERDICTS_BY_STATUS.fail),
      LOSS_ROWS,
    ),
    {
      failoverInWords: siteWide("Failover in words", failoverInWords),
    },
  ],
  sheets: () => [
    titledSheet(
      {
        name: "Failover",
        heading: "Losing a data centre",
        lead: "Each location is lost at its partner's peak, and its users log on there within the time to reconnect. Each group moves only its share that fails over. A partner that loses its database too runs on Local Host Cache. The partner's hosts and storage are already sized for those who move. No loss is combined with a scenario below.",
      },
      [NAME_WIDTH, 18, 12, 12, 17, 14, 11, 12, 21],
      [resultTable(COLUMNS)],
    ),
  ],
  verdicts: [
    {
      verdict: "lossVerdict",
      load: "lossLoad",
      describe: (at) =>
        sentence`if ${at("lossName")} is lost, ${at("lossOutcome")}${onlyIf(`${at("lossPartner")}=""`, '" To fix it, give it a failover partner."')}`,
    },
  ],
  remedies: FAILOVER_REMEDIES,
  risks: [
    flagged(
      "onCache",
      "A failover runs on Local Host Cache",
      (names) =>
        sentence`Losing ${names} takes the partner's database too. Local Host Cache cannot start VMs, so the standby ones must already be on.`,
    ),
    flagged(
      "sameSite",
      "A failover partner is in the same site",
      (names) =>
        sentence`Citrix does not count a partner in the same site as disaster recovery: ${names}.`,
    ),
  ],
  recommendedTests: [
    "Failover drill: cut off a data centre, and time how long its users take to reconnect.",
  ],
  summary: {
    headline: "[failoverInWords]",
    assumptions: [
      onlyIf(
        "[unprotectedCount]<[lossCount]",
        sentence`One data centre is lost at a time, and its users reconnect within ${"[reconnectWindow]"} min.`,
      ),
    ],
  },
  results: {
    failover: {
      lost: "lossName",
      to: "lossTo",
      usersMoved: "lossMoved",
      usersLost: "lossStranded",
      load: "lossLoad",
      verdict: "lossVerdict",
    },
  },
};
