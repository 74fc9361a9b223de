import { resultTable } from "../../../../src/workbook/blocks";
import { counted, onlyIf, sentence, text, type Formula } from "../../../../src/workbook/formula";
import { flagged, type Subject } from "../../common/subject";
import { COMPACT, NAME_WIDTH, titledSheet } from "../../common/titled-sheet";
import { flagRows } from "../../common/vocabulary";
import { NOT_CHECKED } from "../../verdicts";
import { PLACES } from "../rows";
import { LATENCY_RULES, LATENCY_VERDICTS, OWN_SERVERS_REMEDY } from "./latency";
import { OFFICE_RULES } from "./rules";

const COLUMNS = [
  ...["officeName", "officeParent", "officeUsers", "officeStart", "officeMbps", "officeRtt"],
  ...["officeLatency", "officeFailoverRtt", "officeFailoverLatency"],
];

const flagPlaces = (name: string, label: string, condition: Formula) =>
  flagRows(name, label, "[placeIsSized]", condition, {
    per: PLACES,
    name: "placeName",
    order: "placeInputRow",
  });

const isLagging = (verdict: Formula) => `OR(${verdict}="Slow",${verdict}="Too far")`;

export const OFFICES: Subject = {
  title: "Offices",
  rules: [
    OFFICE_RULES,
    LATENCY_RULES,
    flagPlaces("lagging", "Is far from its servers", isLagging("[placeLatency]")),
    flagPlaces(
      "laggingThen",
      "Is far from them after a failover",
      isLagging("[placeFailoverLatency]"),
    ),
    flagPlaces(
      "unchecked",
      "Latency is not checked",
      `OR([placeLatency]=${text(NOT_CHECKED)},[placeFailoverLatency]=${text(NOT_CHECKED)})`,
    ),
  ],
  sheets: () => [
    titledSheet(
      {
        name: "Offices",
        heading: "Where the users are",
        lead: "An office has users but no servers. Its bandwidth is its users times each group's figure, which is an assumption until you measure it. Latency is judged by its most demanding group. An RTT after failover that you did not enter is an upper estimate.",
      },
      [NAME_WIDTH, 20, 10, 9, 11, 9, 13, 12, 13],
      [resultTable(COLUMNS, COMPACT)],
    ),
  ],
  verdicts: LATENCY_VERDICTS,
  remedies: [OWN_SERVERS_REMEDY],
  risks: [
    {
      ...flagged(
        "lagging",
        "An office is far from its servers",
        (names) => sentence`Typing and scrolling will lag in ${names}.`,
      ),
      action: "Serve those users from a nearer location.",
      weight: "major",
    },
    {
      ...flagged(
        "laggingThen",
        "A failover partner is far away",
        (names) => sentence`After a failover, sessions may lag in ${names}.`,
      ),
      action: "Measure the RTT to the partner, or choose a nearer one.",
    },
  ],
  recommendedTests: [
    {
      text: "Link test: measure each office's RTT and bandwidth to its data centre during working hours.",
      when: "[allOffices]>0",
    },
  ],
  summary: {
    headline: onlyIf("[laggingCount]>0", sentence`Sessions lag in ${"[laggingNames]"}. `),
    reservation: {
      text: onlyIf(
        "[uncheckedCount]>0",
        sentence` Latency is not checked for ${counted("[uncheckedCount]", "location")}, for lack of an RTT.`,
      ),
      isReserved: "FALSE",
    },
  },
  results: {
    places: {
      latencyVerdict: "placeLatency",
      failoverRttMs: "placeFailoverRtt",
      failoverLatencyVerdict: "placeFailoverLatency",
    },
  },
};
