import { resultTable } from "../../../../src/workbook/blocks";
import { counted, firstOf, onlyIf, sentence } from "../../../../src/workbook/formula";
import { siteWide } from "../../../../src/workbook/quantities";
import { flagged, type Subject } from "../../common/subject";
import { COMPACT, titledSheet } from "../../common/titled-sheet";
import { anyOf, flagRows, nthSmallest, WHOLE_NUMBER } from "../../common/vocabulary";
import { VERDICTS_BY_STATUS, type Verdict } from "../../verdicts";
import { lookUp } from "../joins";
import { FAILOVER_REMEDIES, FAILOVER_REMEDY_RULES } from "./remedies";
import { FAILOVER_RULES, LOSS_ROWS } from "./rules";

const COLUMNS = [
  ...["lossName", "lossTo", "lossPeopleMoved", "lossPeopleLost", "lossRunsOn", "lossLoad"],
  ...["lossBasis", "lossLogonsPerHost", "lossVerdict"],
];

const hasVerdict = (verdicts: readonly Verdict[]) =>
  anyOf(verdicts.map((each) => `[lossVerdict]="${each}"`));
const worstLoss = lookUp("lossName", "MATCH([mostUsersLost],[lossPeopleLost:],0)");

const lossInWords = firstOf(
  ["OR(NOT([hasAnswer]),[lossCount]=0)", '""'],
  [
    "[mostUsersLost]>0",
    sentence` Losing ${worstLoss} leaves ${counted("[mostUsersLost]", "user")} without service.`,
  ],
  '" Every user has a data centre to fail over to."',
);

export const USERS_LOST_RISK = "A loss leaves users without service";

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
      mostUsersLost: siteWide(
        "Most users without service after one loss",
        "MAX([lossPeopleLost:])",
        {
          ...WHOLE_NUMBER,
          when: "[isComplete]",
        },
      ),
      worstLossInWords: siteWide("That loss in words", lossInWords),
    },
  ],
  sheets: () => [
    titledSheet(
      {
        name: "Failover",
        heading: "Losing a data centre",
        lead: "Each location is lost at its partner's peak, and its users log on there within the time to reconnect. Each group moves only its share that fails over. A partner that loses its database too runs on Local Host Cache. The partner's hosts and storage are already sized for those who move. No loss is combined with a scenario below.",
      },
      [17, 15, 10, 10, 12, 10, 12, 11, 13, 15],
      [resultTable([...COLUMNS, "lossServers"], COMPACT)],
    ),
  ],
  verdicts: [
    {
      verdict: "lossVerdict",
      load: "lossLoad",
      describe: (at) => sentence`if ${at("lossName")} is lost, ${at("lossOutcome")}`,
    },
  ],
  remedies: FAILOVER_REMEDIES,
  risks: [
    {
      label: USERS_LOST_RISK,
      when: "N([mostUsersLost])>0",
      text: sentence`If ${worstLoss} is lost, ${counted("[mostUsersLost]", "user")} cannot work until it is back.`,
      action: "Accept that, or pay for spare capacity at another location.",
      weight: "major",
    },
    {
      ...flagged(
        "onCache",
        "A failover may run without the database",
        (names) =>
          sentence`Losing ${names} also takes the Citrix database that its partner uses. Until that is back, no VM can be started there.`,
      ),
      action: "Keep the standby VMs switched on.",
    },
    {
      ...flagged(
        "noStandby",
        "Some servers have no standby",
        (names) =>
          sentence`Losing ${names} also takes servers that have no standby: ${nthSmallest("lossServers", "noStandbyRow", 1)}${onlyIf("[noStandbyCount]>1", '" and others"')}.`,
      ),
      action: "Add a standby for any that users need, or plan to restore them.",
      weight: "minor",
    },
    {
      ...flagged(
        "sameSite",
        "Partners share one Citrix site",
        (names) =>
          sentence`A fault in the Citrix site itself would reach the partner too: ${names}.`,
      ),
      action: "For full disaster recovery, make the partner a separate site.",
      weight: "minor",
    },
  ],
  recommendedTests: [
    {
      text: "Failover drill: cut off a data centre, and time how long its users take to reconnect.",
      when: "[unprotectedCount]<[lossCount]",
    },
  ],
  summary: {
    headline: onlyIf(
      "[lossFailsCount]>0",
      sentence`Failover does not work if you lose ${"[lossFailsNames]"}. `,
    ),
    reservation: { text: "[worstLossInWords]", isReserved: "N([mostUsersLost])>0" },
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
      logonsPerHost: "lossLogonsPerHost",
      serversLost: "lossServers",
      peopleMoved: "lossPeopleMoved",
      peopleLost: "lossPeopleLost",
      outcome: "lossInWords",
    },
    totals: { mostUsersLost: "mostUsersLost" },
  },
};
