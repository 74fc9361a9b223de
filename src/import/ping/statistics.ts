import { readablePercent } from "../../readable";
import { InputError, quote } from "../../refusal";
import type { Interview } from "../common/interview";
import { sum } from "../common/numbers";
import { formatNumber, plural } from "../common/wording";

export interface Ping {
  kind: "ping";
  host: string;
  sent: number;
  replies: number;
  /** A fraction of those sent. */
  loss: number;
  meanMs: number;
  /** This and the 95th percentile (by nearest rank) are null where replies are not listed. */
  medianMs: number | null;
  p95Ms: number | null;
  minMs: number;
  maxMs: number;
  warnings: string[];
}

/** One use of the command. */
export interface Run {
  host: string;
  /** Its name where `host` is an address, or the other way round. */
  alias?: string;
  times: number[];
  /** Replies that gave only an upper bound. */
  bounds: number;
  duplicates: number;
  failures: number;
  /** Failures that another machine reported. Windows counts them as received. */
  errorReplies: number;
  failure?: string;
  sequence?: { first: number; last: number };
  /** What its own summary says. */
  counts?: { sent: number; received: number };
  summary?: { minMs: number; meanMs: number; maxMs: number };
}

export const UNKNOWN_HOST = "unknown host";

export const newRun = (host: string): Run => ({
  host,
  times: [],
  bounds: 0,
  duplicates: 0,
  failures: 0,
  errorReplies: 0,
});

const MIN_REPLIES = 10;
const MAX_HOSTS = 200;

export function summariseRuns(allRuns: Run[], interview: Interview): Ping {
  const host = chooseHost(allRuns, interview);
  const runs = allRuns.filter((run) => run.host === host);

  const answered = runs.map(measureRun).filter(({ replies }) => replies > 0);
  if (host === undefined || answered.length === 0) throw new InputError(whyNoReply(runs));
  const sent = sum(runs.map(countSent));
  const replies = sum(answered.map((run) => run.replies));
  const loss = (sent - replies) / sent;
  const times = runs.flatMap((run) => run.times).sort((a, b) => a - b);
  const ranked = (rank: number) => times[Math.ceil(rank) - 1] ?? NaN;
  const isListed = times.length === replies;
  return {
    kind: "ping",
    host,
    sent,
    replies,
    loss,
    meanMs: sum(answered.map(({ totalMs }) => totalMs)) / replies,
    medianMs: isListed ? (ranked(replies / 2) + ranked((replies + 1) / 2)) / 2 : null,
    p95Ms: isListed ? ranked((replies * 95) / 100) : null,
    minMs: answered.reduce((least, { minMs }) => Math.min(least, minMs), Infinity),
    maxMs: answered.reduce((most, { maxMs }) => Math.max(most, maxMs), 0),
    warnings: [...new Set(runs.flatMap(compareWithSummary)), ...warningsOn(runs, replies, loss)],
  };
}

function chooseHost(runs: Run[], interview: Interview): string | undefined {
  const aliasesOf = new Map<string, Set<string>>();
  for (const { host, alias = host } of runs) {
    aliasesOf.set(host, (aliasesOf.get(host) ?? new Set<string>()).add(alias));
  }
  if (aliasesOf.size === 0) return undefined;
  if (aliasesOf.size > MAX_HOSTS) {
    throw new InputError(`this pings over ${MAX_HOSTS} hosts: ping the database server alone`);
  }
  const choices = Array.from(aliasesOf, ([value, all]) => {
    const aliases = [...all].filter((alias) => alias !== value);
    return { value, label: [value, ...aliases].join(", "), aliases };
  });
  const prompt = "Which of the pinged hosts is the database server?";
  return interview.chooseIfSeveral("host", prompt, choices).value;
}

/** Replies that the summary counts and no line shows: the ping was quiet, or the paste is a part. */
function countUnlisted({ times, errorReplies, counts, summary }: Run): number {
  if (!counts || (times.length === 0 && !summary)) return 0;
  return Math.max(0, Math.min(counts.received, counts.sent) - times.length - errorReplies);
}

/** By the replies, since Windows rounds its own average down. By the summary if some are missing. */
function measureRun(run: Run) {
  const { times, summary } = run;
  const replies = times.length + countUnlisted(run);
  if (summary && replies > times.length) {
    return { replies, totalMs: summary.meanMs * replies, ...summary };
  }
  return {
    replies,
    totalMs: sum(times) * (replies / times.length),
    minMs: times.reduce((a, b) => Math.min(a, b), Infinity),
    maxMs: times.reduce((a, b) => Math.max(a, b), 0),
  };
}

function countSent({ times, counts, sequence, failures }: Run): number {
  if (counts && counts.sent >= times.length) return counts.sent;
  const counted = sequence ? sequence.last - sequence.first + 1 : times.length + failures;
  return Math.max(counted, times.length);
}

const replyCount = (count: number) => plural(count, "reply", "replies");

function compareWithSummary(run: Run): string[] {
  const { times, counts, summary, failure = "" } = run;
  if (!counts || counts.received === times.length) return [];
  const counted = `The summary counts ${replyCount(counts.received)}`;
  const listed = times.length === 0 ? "none" : formatNumber(times.length);
  if (countUnlisted(run) > 0) {
    const source = summary ? "the summary's own" : "that of the listed ones";
    return [`${counted}, and the output lists ${listed}. The mean is ${source}.`];
  }
  return counts.received > times.length
    ? [
        `${counted}, but only ${listed} gave a time. The others count as lost: ${quote(causeOf(failure))}.`,
      ]
    : [`${counted}, and the output lists ${listed}. Check that this is one whole run.`];
}

const causeOf = (failure: string) => failure.split(/: |seq=\d+ /).at(-1) ?? "";

function whyNoReply([run]: Run[]): string {
  if (!run) return "the ping did not start, so there is no RTT: check the host's name";
  const cause = run.failure ? ` (${quote(causeOf(run.failure))})` : "";
  return `the ping got no reply from ${run.host}${cause}, so there is no RTT: if ICMP is blocked, use psping to port 1433`;
}

function warningsOn(runs: Run[], replies: number, loss: number): string[] {
  const bounds = sum(runs.map((run) => run.bounds));
  const duplicates = sum(runs.map((run) => run.duplicates));
  return [
    bounds > 0 && `${replyCount(bounds)} gave only an upper bound, as in "<1ms", which is used.`,
    duplicates > 0 && `Ignored ${replyCount(duplicates)} marked as a duplicate (DUP!).`,
    loss > 0 && `${readablePercent(loss)} got no reply. The curves were measured without loss.`,
    replies < MIN_REPLIES && `Only ${replyCount(replies)}: send 100 at a busy time of day.`,
  ].filter((warning) => warning !== false);
}
