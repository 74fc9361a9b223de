/** Reads the text that ping and psping print. */

import type { Interview } from "../common/interview";
import { classifyPingLine, type PingLine } from "./lines";
import { newRun, summariseRuns, UNKNOWN_HOST, type Ping, type Run } from "./statistics";

interface OpenRun extends Run {
  warmUpsLeft: number;
  isOver: boolean;
  /** Known only where the output has its first line. */
  firstSequence?: number;
}

export function isPing(head: string[]): boolean {
  const kinds = new Set(head.map((line) => classifyPingLine(line).is));
  return (
    kinds.has("reply") ||
    kinds.has("start") ||
    (kinds.has("summary") && kinds.has("times")) ||
    head.some((line) => /^\s*ping(:| request could not find)/i.test(line))
  );
}

export function readPing(lines: Iterable<string>, interview: Interview): Ping {
  const runs: OpenRun[] = [];
  for (const text of lines) {
    const line = classifyPingLine(text);
    if (startsRun(line, runs.at(-1))) runs.push(openRun(line));
    const run = runs.at(-1);
    if (run) addLine(run, line, text);
  }
  return summariseRuns(runs, interview);
}

function openRun(line: PingLine): OpenRun {
  const name = "name" in line ? line.name : undefined;
  const host = ("address" in line && line.address) || name || UNKNOWN_HOST;
  const firstSequence = line.is === "start" ? line.firstSequence : undefined;
  return { ...newRun(host), alias: name, warmUpsLeft: 0, isOver: false, firstSequence };
}

/** A paste may lack its first lines, and several pastes may follow each other. */
function startsRun(line: PingLine, run: OpenRun | undefined): boolean {
  if (line.is === "start") return true;
  if (line.is === "heading") {
    const host = line.address ?? line.name;
    return host !== undefined && (!run || (run.isOver && host !== run.host && host !== run.alias));
  }
  if (!run) return line.is === "reply" || line.is === "summary";
  const hasBegun = run.times.length > 0 || run.isOver;
  return line.is === "reply" && hasBegun && (line.address ?? run.host) !== run.host;
}

function addLine(run: OpenRun, line: PingLine, text: string): void {
  if (line.is === "warmUps") run.warmUpsLeft = line.count;
  if (line.is === "duplicate") run.duplicates++;
  if (line.is === "summary") run.counts = { sent: line.sent, received: line.received };
  if (line.is === "times")
    run.summary = { minMs: line.minMs, meanMs: line.meanMs, maxMs: line.maxMs };
  if (line.is === "summary" || line.is === "heading") run.isOver = true;
  if (line.is !== "reply" && line.is !== "other") return;

  if (run.warmUpsLeft > 0 || text.includes("(warmup)")) {
    run.warmUpsLeft--;
    return;
  }
  if (line.sequence !== undefined) {
    const { first = run.firstSequence ?? line.sequence, last = line.sequence } = run.sequence ?? {};
    run.sequence = { first: Math.min(first, line.sequence), last: Math.max(last, line.sequence) };
  }
  if (line.is === "reply") {
    if (run.times.length === 0) run.host = line.address ?? run.host;
    run.times.push(line.ms);
    if (line.isBound) run.bounds++;
  } else if (!run.isOver) {
    run.failures++;
    if (line.address && line.sequence === undefined) run.errorReplies++;
    if (!run.failure?.includes(":")) run.failure = text.trim();
  }
}
