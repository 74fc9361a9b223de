/** A range in words, for someone who has never heard of a percentile. */

import { counted, inCurrency, roughly, withDecimals } from "../../src/readable";
import type { SizingResult } from "../../workbook-templates/source/sizing-result";
import { statusOf } from "../../workbook-templates/source/verdicts";
import { openLinesText, whatIsMissing } from "../advice";
import type { Percentiles } from "./draws";
import type { Driver, RangeFigures, RangeWords } from "./result";
import { UNKNOWNS } from "./unknowns";

export const NO_WORDS: RangeWords = {
  hosts: null,
  cost: null,
  failure: null,
  measureFirst: null,
  needs: null,
};

/** "37% of cases". Only none and all are given as such. */
export function shareText(share: number): string {
  if (share === 1) return "every case";
  if (share > 0.99) return "over 99% of cases";
  return share < 0.01 ? "under 1% of cases" : `${Math.round(share * 100)}% of cases`;
}

function spreadText({ p10, p90 }: Percentiles, show: (value: number) => string): string {
  if (p10 === null || p90 === null) return "; at least 1 time in 10, the design gives no figure";
  return show(p10) === show(p90)
    ? ", and the same at least 8 times in 10"
    : `; 8 times in 10, between ${show(p10)} and ${show(p90)}`;
}

function hostsWords({ hosts, entered }: RangeFigures): string | null {
  // A design that is all in the cloud has no hosts to speak of.
  if (hosts.p50 === null || hosts.p90 === 0) return null;
  const likely = `Most likely ${counted(hosts.p50, "host")}${spreadText(hosts, withDecimals)}.`;
  const own = entered?.hosts ?? hosts.p50;
  return own === hosts.p50 ? likely : `${likely} The design as entered has ${withDecimals(own)}.`;
}

function costWords({ cost, currency, years }: RangeFigures): string | null {
  if (cost.p50 === null) return null;
  const amount = inCurrency(roughly(cost.p50), currency);
  return `Most likely ${amount} over ${counted(years, "year")}${spreadText(cost, roughly)}.`;
}

const fails = ({ verdict }: { verdict: string }) => statusOf(verdict) === "fail";

/** "users per host 33% lower", or "the loss to antivirus at 40% of users". */
export const settingText = (input: Driver["input"], setting: string) =>
  `${UNKNOWNS[input].phrase} ${/(lower|higher|entered)$/.test(setting) ? "" : "at "}${setting}`;

function failureWords({ entered, failShare, drivers }: RangeFigures): string | null {
  if (!entered || fails(entered)) return null;
  const causes = drivers.flatMap(({ input, low, high }) =>
    [low, high].filter(fails).map((end) => `${settingText(input, end.setting)} (${end.verdict})`),
  );
  const sentences = [
    failShare ? `In ${shareText(failShare)} the design fails, even when it is resized.` : "",
    causes.length > 0 ? `It fails with ${causes.join(", or with ")}.` : "",
  ];
  return sentences.join(" ").trim() || null;
}

function measureFirstWords({ drivers: [top] }: RangeFigures): string | null {
  if (!top) return null;
  const { low, high, input } = top;
  if (low.cost === high.cost && low.hosts === high.hosts && low.verdict === high.verdict) {
    return "No unknown alone changes the hosts, the cost or the verdict.";
  }
  return `Measure ${UNKNOWNS[input].phrase} first: ${UNKNOWNS[input].howToMeasure}.`;
}

function needsWords(result: SizingResult): string | null {
  const { worst, totals } = result;
  const sentences = [
    worst.status === "fail"
      ? `The design fails as entered (${worst.verdict}). Mend that first, since it may change these figures.`
      : "",
    totals.cost === null ? `For a range of cost, price ${openLinesText(result)}.` : "",
  ];
  return whatIsMissing(result) ?? (sentences.join(" ").trim() || null);
}

export const wordsOf = (figures: RangeFigures, result: SizingResult): RangeWords => ({
  hosts: hostsWords(figures),
  cost: costWords(figures),
  failure: failureWords(figures),
  measureFirst: measureFirstWords(figures),
  needs: needsWords(result),
});
