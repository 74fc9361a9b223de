/** Every verdict, and how bad it is. This file is light, so that the pane can colour one at once. */

export type Status = "pass" | "warn" | "fail";

/** The colour of a banner. A pass is neutral while one loss would leave users without service. */
export type Tone = Status | "neutral";

export const CHECK_INPUTS = "Check inputs";
export const NEEDS_RTT = "Needs RTT";
/** Nothing was entered to compare with. */
export const UNKNOWN = "Unknown";
export const NOT_CHECKED = "Not checked";
export const NO_FAILOVER = "No failover";
export const RUN_BY_CITRIX = "Run by Citrix";

/** Worst first, within each status too. */
export const VERDICTS_BY_STATUS = {
  fail: [
    CHECK_INPUTS,
    "Over capacity",
    "Falls behind",
    "No Local Host Cache",
    "No pooled desktops",
    "VM too small",
    "Too far",
  ],
  warn: [
    NEEDS_RTT,
    "Unsupported",
    "Tight",
    "Slow logons",
    "VMs stay off",
    "Slow",
    "Warning",
    "Unproven",
  ],
  pass: ["Likely holds", "Fits", "Within"],
} as const satisfies Record<Status, readonly string[]>;

/** These stand where a verdict would, and judge nothing. */
const NEUTRAL = [
  UNKNOWN,
  NOT_CHECKED,
  NO_FAILOVER,
  RUN_BY_CITRIX,
  "No users",
  "Not shared",
  "Information",
] as const;

export const VERDICTS = [...Object.values(VERDICTS_BY_STATUS).flat(), ...NEUTRAL];

export type Verdict = (typeof VERDICTS)[number];

const STATUSES = Object.keys(VERDICTS_BY_STATUS) as Status[];

/** Undefined for a neutral word. */
export const statusOf = (verdict: string | null | undefined): Status | undefined =>
  STATUSES.find((status) => VERDICTS_BY_STATUS[status].some((each) => each === verdict));
