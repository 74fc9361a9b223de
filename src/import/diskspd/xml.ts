import { InputError } from "../../refusal";
import { xmlElements } from "../../workbook/excelts/read-xml";
import { mean } from "../common/numbers";
import { newTarget, type SpanResult, type TargetSettings } from "./result";

const PROFILE_SPAN = "Results/Profile/TimeSpans/TimeSpan";
const PROFILE_TARGET = `${PROFILE_SPAN}/Targets/Target`;
const LIMITS = [`${PROFILE_TARGET}/Throughput`, `${PROFILE_TARGET}/ThinkTime`];
const RESULT_SPAN = "Results/TimeSpan";
const RESULT_TARGET = `${RESULT_SPAN}/Thread/Target`;

export const isDiskSpdXml = (head: string[]) =>
  /<Results>\s*<(System|Profile|TimeSpan)>/.test(head.map((line) => line.slice(0, 500)).join(""));

/** A file can hold several documents among prompts. */
export function readDiskSpdXml(lines: Iterable<string>): SpanResult[] {
  const [, ...documents] = [...lines].join("\n").split("<Results>");
  return documents.flatMap((text) => {
    const end = text.indexOf("</Results>");
    if (end < 0) throw new InputError("this DiskSpd XML is cut short: give the whole file");
    return readDocument(`<Results>${text.slice(0, end)}</Results>`);
  });
}

function readDocument(xml: string): SpanResult[] {
  const results: SpanResult[] = [];
  const spans: TargetSettings[][] = [];
  let targets: TargetSettings[] = [];
  let target = newTarget();
  /** The sum of the numbers at each path in the time span that is open, and how many there are. */
  let sums = new Map<string, { total: number; count: number }>();

  for (const { path, text } of xmlElements(xml)) {
    const value = Number(text);
    if (path === `${PROFILE_TARGET}/Random`) target.randomShare ||= 1;
    else if (path === `${PROFILE_TARGET}/RandomRatio`) target.randomShare = value / 100;
    else if (path === `${PROFILE_TARGET}/RequestCount`) target.outstandingIos = value;
    else if (path === `${PROFILE_TARGET}/Path`) target.path = text;
    else if (LIMITS.includes(path)) target.isLimited ||= value > 0;
    else if (path.startsWith(PROFILE_TARGET) && /\/Disable(OS|All)Cache$/.test(path)) {
      target.bypassesCache ||= text === "true";
    } else if (path === PROFILE_TARGET) {
      targets.push(target);
      target = newTarget();
    } else if (path === PROFILE_SPAN) {
      spans.push(targets);
      targets = [];
    } else if (path === RESULT_SPAN) {
      results.push(toResult(sums, spans[results.length] ?? []));
      sums = new Map();
    } else {
      const { total = 0, count = 0 } = sums.get(path) ?? {};
      sums.set(path, { total: total + value, count: count + 1 });
    }
  }
  return results;
}

function toResult(
  sums: Map<string, { total: number; count: number }>,
  targets: TargetSettings[],
): SpanResult {
  const ofSpan = (name: string) => sums.get(`${RESULT_SPAN}/${name}`)?.total ?? NaN;
  const ofTargets = (name: string) => sums.get(`${RESULT_TARGET}/${name}`)?.total ?? 0;
  const ios = ofTargets("ReadCount") + ofTargets("WriteCount");
  const iops = ios === 0 ? 0 : ios / ofSpan("TestTimeSeconds");
  if (!Number.isFinite(iops) || iops < 0) {
    throw new InputError("a time span of this DiskSpd XML has no valid counts or TestTimeSeconds");
  }
  const threadTargets = sums.get(RESULT_TARGET)?.count ?? 0;
  const perTarget = threadTargets * mean(targets.map(({ outstandingIos }) => outstandingIos));
  return {
    iops,
    ios,
    bytes: ofTargets("ReadBytes") + ofTargets("WriteBytes"),
    writes: ofTargets("WriteCount"),
    responseMs: ofSpan("Latency/AverageTotalMilliseconds"),
    queueDepth: ofSpan("ThreadCount") * ofSpan("RequestCount") || perTarget,
    targets,
  };
}
