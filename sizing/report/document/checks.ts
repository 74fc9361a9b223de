/** The verdicts as answers to questions that need no knowledge of Citrix. */

import type { SizingResult } from "../../../workbook-templates/source/sizing-result";
import {
  NEEDS_RTT,
  NOT_CHECKED,
  RUN_BY_CITRIX,
  statusOf,
  UNKNOWN,
  VERDICTS,
  type Status,
  type Verdict,
} from "../../../workbook-templates/source/verdicts";
import { isOffice } from "../locations";
import type { Table } from "../model";
import { table, words } from "../table";
import { counted, listed } from "../wording";

interface Judged {
  name: string;
  verdict?: string | null;
}

const atLocations =
  (key: keyof SizingResult["locations"][number] & `${string}erdict`) =>
  ({ locations }: SizingResult) =>
    locations.map((location) => ({ name: location.name, verdict: location[key] }));

/** `at` comes before the names of those that do not pass. */
type Question = [text: string, judged: (result: SizingResult) => Judged[], at?: string];

const QUESTIONS: Question[] = [
  ["Can everyone log on in the morning rush?", atLocations("verdict")],
  [
    "Can locations that share applications log on together?",
    ({ totals }) => [{ name: "", verdict: totals.spannedVerdict }],
  ],
  ["Can they still log on if Citrix's database cannot be reached?", atLocations("outageVerdict")],
  [
    "If a data centre is lost, can its partner take the users who move?",
    ({ failover = [] }) => failover.map(({ lost, verdict }) => ({ name: lost, verdict })),
    "on losing",
  ],
  [
    "Is every office near enough to its data centre to work without lag?",
    (result) =>
      atLocations("latencyVerdict")({ ...result, locations: result.locations.filter(isOffice) }),
  ],
  ["Are users near enough to the partner after a failover?", atLocations("failoverLatencyVerdict")],
  [
    "Is each virtual machine large enough for its users?",
    ({ groups = [] }) => groups.map(({ name, vmVerdict }) => ({ name, verdict: vmVerdict })),
    "for",
  ],
  ["Is the storage fast enough?", atLocations("arrayVerdict")],
  [
    "Are the virtual machines' own disks fast enough?",
    // Few designs have such disks, so it is not missed.
    (result) => atLocations("cacheVerdict")(result).filter(({ verdict }) => verdict !== UNKNOWN),
  ],
];

const ANSWERS: Partial<Record<Verdict, string>> = {
  Fits: "Yes",
  Within: "Yes",
  "Likely holds": "Probably",
  Unproven: "Not proven",
  Tight: "Only just",
  "Slow logons": "Only slowly",
  Slow: "Not quite",
  "VMs stay off": "Only once its machines are started",
  [NEEDS_RTT]: "Not known without the network delay",
  Warning: "Perhaps not",
  [RUN_BY_CITRIX]: "Citrix runs this, and publishes no limit",
  [NOT_CHECKED]: NOT_CHECKED,
  [UNKNOWN]: NOT_CHECKED,
};

const MAX_NAMED = 3;

export interface Check {
  question: string;
  answer: string;
  status?: Status;
}

function checkOf(question: string, judged: Judged[], at = "at"): Check[] {
  const isGiven = (verdict: string) => judged.some((each) => each.verdict === verdict);
  const worst = VERDICTS.find((each) => (statusOf(each) ?? ANSWERS[each]) && isGiven(each));
  if (!worst) return [];
  const status = statusOf(worst);
  const word = status === "fail" ? "No" : (ANSWERS[worst] ?? worst);
  const names = judged.flatMap(({ name, verdict }) =>
    name && statusOf(verdict) === status ? name : [],
  );
  const unchecked = judged.filter(({ verdict }) => verdict === NOT_CHECKED).length;
  const remark =
    status === "pass"
      ? unchecked > 0 && `but not checked for ${counted(unchecked, "location")}`
      : status &&
        names.length > 0 &&
        `${status === "fail" ? "not " : ""}${at} ${listed(names, MAX_NAMED)}`;
  return [{ question, answer: remark ? `${word}, ${remark}` : word, status }];
}

export const checksOf = (result: SizingResult) =>
  QUESTIONS.flatMap(([question, judged, at]) => checkOf(question, judged(result), at));

export function checkTable(result: SizingResult): Table | undefined {
  const checks = checksOf(result);
  const answers = table("What was checked", checks, [
    words("Question", "question"),
    words("Answer", "answer"),
  ]);
  return answers && { ...answers, statuses: checks.map(({ status }) => status) };
}
