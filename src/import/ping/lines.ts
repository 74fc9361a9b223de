/** What one line of ping or psping output is. Windows translates every word, so shapes decide. */
export type PingLine =
  | { is: "start"; address?: string; name?: string; firstSequence: number }
  | { is: "reply"; ms: number; isBound: boolean; sequence?: number; address?: string }
  | { is: "summary"; sent: number; received: number }
  | { is: "times"; minMs: number; meanMs: number; maxMs: number }
  | { is: "heading"; address?: string; name?: string }
  | { is: "warmUps"; count: number }
  | { is: "duplicate" | "noise" }
  | { is: "other"; sequence?: number; address?: string };

const MAX_LINE_LENGTH = 400;
const ADDRESS = /\d{1,3}(?:\.\d{1,3}){3}|(?:[\da-f]{0,4}:){2,7}[\da-f]{1,4}(?:%\w+)?/gi;
const COLOUR_CODE = /\p{Cc}\[[\d;]*m/gu;
const SEQUENCE = /(?:seq|req) ?[= ](\d+)|=(\d+) ttl=/;
const DUPLICATE = /\([^\s()]+ ?!\)/;
const UNIX_START = /^PING6? ([^\s(]+) ?\(/;
const BRACKETED_NAME = /([\w.-]+) \[[^\]]+\]/;
// BSD and BusyBox count from 0, and put a colon where Linux has none.
const COUNTS_FROM_ZERO = /^PING6\(|^PING .*\): /;
const UNIX_HEADING = /^--+ (.*) --+$/;
// Before a TTL any word is the unit. At the end of a line only "ms", or a word in another script.
const TIME_THEN_TTL = /([=<])\s*(\d+(?:[.,]\d+)?)\s*[^\d\s=<]+(?:\s[^\d\s=<]+)?\s+TTL\s*=\s*\d+/;
const TIME_AT_END =
  /([=<])\s*(\d+(?:[.,]\d+)?)\s*[^\0-~]?(?:ms|[^\0-~][^\d\s=<]*)\.?(?:\s*\(.*\))?$/;
// Spanish Windows prints "<1m".
const BOUND_AT_END = /(<)\s*(1)\s*m$/;
const PSPING_TIME = /^(?:Reply from|Connecting to) .*(:) (\d+(?:[.,]\d+)?) ?ms$/;
const UNIX_SUMMARY = /^\D{0,40}(\d+)[^\d,，、]*[,，、]\D+(\d+)\D.*(\d ?%|%\d)/;
// Italian moves the third count, of those lost, to the next line.
const WINDOWS_SUMMARY =
  /^[^\d=]*=\s*(\d+)[^\d=]+=\s*(\d+)(?:[^\d=]+=\s*\d+\s*([(（].*)?[,.，、]?|,)$/;
const LATENCY_TEST_SUMMARY = /^Sent = (\d+), Size = /;
// Windows prints minimum, maximum and average, in that order in every language.
const WINDOWS_TIME = /=\s*(\d+(?:[.,]\d+)?)\s*(?:ms|[^\0-~]ms|мс|ミリ秒|毫秒)/g;
const UNIX_TIMES = /\/[^=]+\/[^=]+ = ([\d.,]+)\/([\d.,]+)\/([\d.,]+)/;
// psping gives the reason for a failure on the next line, which is the one that counts.
const PSPING_FAILURE = /^Connecting to .*:$/;
const NOISE = /^$|^\^C|^(control|ctrl|strg)[-+]|^(PS )?[A-Z]:\\|^\(|^#/i;

export function classifyPingLine(raw: string): PingLine {
  // Scripts and `ping -D` put the time of day in front of each line.
  const line = raw
    .slice(0, MAX_LINE_LENGTH)
    .replace(COLOUR_CODE, "")
    .replace(/^\s*\[?([\d./-]{8,10}[ T])?(\d\d?:\d\d:\d\d|\d{10})[.,\d]*( [AP]M)?\]?[ :-]*/, "")
    .trim();
  if (NOISE.test(line) || PSPING_FAILURE.test(line)) return { is: "noise" };
  if (DUPLICATE.test(line)) return { is: "duplicate" };

  const [address] = line.match(ADDRESS) ?? [];
  const [, named, numbered = named] = SEQUENCE.exec(line) ?? [];
  const sequence = numbered === undefined ? undefined : Number(numbered);
  const [, sign, time] =
    TIME_THEN_TTL.exec(line) ??
    PSPING_TIME.exec(line) ??
    TIME_AT_END.exec(line) ??
    BOUND_AT_END.exec(line) ??
    [];
  if (time && (address ?? /ttl\s*=/i.test(line))) {
    const ms = toDecimal(time);
    // Windows rounds down, so its 0 means what "<1" does.
    return { is: "reply", ms: ms || 1, isBound: sign === "<" || ms === 0, sequence, address };
  }

  const warmUps = /iterations \(warmup (\d+)\)/.exec(line)?.[1];
  if (warmUps) return { is: "warmUps", count: Number(warmUps) };
  const endsInColon = /[:：]$/.test(line);
  const name = (UNIX_START.exec(line) ?? BRACKETED_NAME.exec(line))?.[1];
  const namesSize = /\d/.test(line.replace(ADDRESS, "").replace(/\S+\s*\[\]|:\d+:$/, ""));
  const starts =
    /^(PING6?\b|TCP connect to |(TCP|UDP) latency test )/.test(line) || (endsInColon && namesSize);
  if (starts && (address ?? name)) {
    return { is: "start", address, name, firstSequence: COUNTS_FROM_ZERO.test(line) ? 0 : 1 };
  }
  if (address && endsInColon) return { is: "heading", address };
  const heading = UNIX_HEADING.exec(line)?.[1];
  if (heading) return { is: "heading", address, name: nameIn(heading) };
  if (line.startsWith("---")) return { is: "heading" };
  if (/^(TCP|UDP) .*latency statistics/.test(line)) return { is: "heading" };
  return (address ? undefined : classifySummary(line)) ?? { is: "other", sequence, address };
}

/** Among translated words, a host's name shows by a dot or a digit, or by standing before "ping". */
const nameIn = (heading: string) =>
  /(?:^| )((?!ping6)[\w-]*[.\d][\w.-]*)|^([\w-]+) ping6? statistics$/
    .exec(heading)
    ?.slice(1)
    .join("");

function classifySummary(line: string): PingLine | undefined {
  const windows = Array.from(line.matchAll(WINDOWS_TIME), ([, time]) => time);
  const [, ...unix] = UNIX_TIMES.exec(line) ?? [];
  const [min, mean, max] = windows.length === 3 ? [windows[0], windows[2], windows[1]] : unix;
  if (min && mean && max) {
    // As in a reply, 0 means under 1 ms.
    const [minMs = 1, meanMs = 1, maxMs = 1] = [min, mean, max].map((time) => toDecimal(time) || 1);
    return { is: "times", minMs, meanMs, maxMs };
  }
  const [, sent, received = sent] =
    LATENCY_TEST_SUMMARY.exec(line) ?? WINDOWS_SUMMARY.exec(line) ?? UNIX_SUMMARY.exec(line) ?? [];
  return sent ? { is: "summary", sent: Number(sent), received: Number(received) } : undefined;
}

const toDecimal = (text: string) => Number(text.replace(",", "."));
