import type { SizingResult } from "../../../workbook-templates/source/sizing-result";
import { counted, fixed, percent } from "../../ui/format";
import { CHECK_INPUTS, NEEDS_RTT, statusOf } from "../../../workbook-templates/source/verdicts";
import type { Step } from "../../state/steps";
import { controllerNoun } from "../../../sizing/report/names";

export interface StepSummary {
  verdicts: { verdict: string; text: string }[];
  figures: string;
}

/**
 * A step's answer in a line: its own verdicts counted, each failure elsewhere, the worst verdict of
 * all unless that passes, and the step's figures.
 */
export function summariseStep(result: SizingResult, step: Step): StepSummary {
  const { locations, totals, failover = [], groups = [], worst } = result;
  const subjects = {
    Logons: locations.flatMap(({ verdict }) => verdict ?? []),
    Outage: locations.flatMap(({ outageVerdict }) => outageVerdict ?? []),
    Failover: failover.map(({ verdict }) => verdict),
    Latency: locations.flatMap(({ latencyVerdict }) => latencyVerdict ?? []),
    "After a failover": locations.flatMap((each) => each.failoverLatencyVerdict ?? []),
    Groups: groups.flatMap(({ vmVerdict }) => vmVerdict ?? []),
    "Shared groups": totals.spannedVerdict ? [totals.spannedVerdict] : [],
    Array: locations.flatMap(({ arrayVerdict }) => arrayVerdict ?? []),
    "Cache disk": locations.flatMap(({ cacheVerdict }) => cacheVerdict ?? []),
  };
  const candidates =
    step === "controllers"
      ? [subjects.Outage, subjects.Logons]
      : [subjects.Logons, subjects.Outage];
  const isAboutHardware = step === "hosts" || step === "storage" || step === "prices";
  const own = isAboutHardware ? [] : (candidates.find(({ length }) => length > 0) ?? []);

  const counts = [...new Set(own)].map((verdict) => ({
    verdict,
    text: `${verdict}: ${own.filter((each) => each === verdict).length}`,
  }));
  const isNotable = (verdict: string) =>
    statusOf(verdict) === "fail" || (verdict === worst.verdict && worst.status === "warn");
  const others = Object.entries(subjects).flatMap(([subject, verdicts]) => {
    const verdict = verdicts === own ? undefined : verdicts.find(isNotable);
    // A missing input leaves every subject without a verdict, which is said once.
    const isRepeated = verdict === NEEDS_RTT || verdict === CHECK_INPUTS;
    return verdict && !isRepeated ? [{ verdict, text: `${subject}: ${verdict}` }] : [];
  });
  const verdicts = [...counts, ...others];
  if (worst.status !== "pass" && verdicts.every(({ verdict }) => verdict !== worst.verdict)) {
    verdicts.push({ verdict: worst.verdict, text: worst.verdict });
  }
  return { verdicts, figures: figuresOf(result, step).filter(Boolean).join(" · ") };
}

function figuresOf(result: SizingResult, step: Step) {
  const { locations, totals } = result;
  const total = (key: "controllers" | "hosts" | "vdas", noun: string) =>
    typeof totals[key] === "number" && counted(totals[key], noun);
  const highest = (key: "load" | "outageLoad") => {
    const loads = locations.flatMap((location) => location[key] ?? []);
    return loads.length > 0 && `highest load ${percent(Math.max(...loads))}`;
  };

  switch (step) {
    case "version":
    case "logon":
      return [highest("load") || highest("outageLoad") || total("hosts", "host")];
    case "controllers":
      return [total("controllers", controllerNoun(result)) || highest("outageLoad")];
    case "hosts":
      return [total("hosts", "host"), total("vdas", "VDA")];
    case "storage":
      return [`${fixed(totals.peakIops)} back-end IOPS at the peak`];
    case "prices":
      if (typeof totals.cost === "number") {
        return [`Purchase ${fixed(totals.purchase)}`, `whole cost ${fixed(totals.cost)}`];
      }
      return [
        !!totals.pricedCost && `Priced so far ${fixed(totals.pricedCost)}`,
        "The whole cost needs every price",
      ];
    default:
      return [total("controllers", controllerNoun(result)), total("hosts", "host")];
  }
}
