import { readablePercent } from "../../readable";
import { InputError } from "../../refusal";
import { RAID_WRITE_PENALTIES } from "../../site/inputs/storage";
import { describeLoad, doubtsAbout, type DiskRun, type DiskTest } from "./run";
import { onlyValue, type Interview } from "../common/interview";
import { formatNumber } from "../common/wording";
import { setInput, startFill, type Fill, type FillContext } from "../common/fill";

/** The load of the published write cache test. */
const REFERENCE = { blockBytes: 4096, randomShare: 1, writeShare: 0.8 };
const MAX_DISTANCE = 0.5;
const MAX_OFFERED = 500;

/** A doubling of the block, a quarter less randomness and half the writes each count about 0.5. */
function distanceFromReference({ blockBytes, randomShare, writeShare }: DiskRun): number {
  const size = blockBytes ? Math.abs(Math.log2(blockBytes / REFERENCE.blockBytes)) / 2 : 1;
  const order = 2 * (REFERENCE.randomShare - (randomShare ?? 0.5));
  return size + order + Math.abs((writeShare ?? 0) - REFERENCE.writeShare);
}

export function fillDiskSupply(
  { kind, runs }: DiskTest,
  { site, file, interview }: FillContext,
): Fill {
  const working = runs
    .filter(({ iops }) => iops > 0)
    .sort(
      (a, b) =>
        doubtsAbout(a).length - doubtsAbout(b).length ||
        distanceFromReference(a) - distanceFromReference(b),
    );
  if (working.length === 0)
    throw new InputError("every run has 0 IOPS: the test did not reach a disk");
  const choices = working.slice(0, MAX_OFFERED).map((run, rank) => ({
    value: String(run.number),
    label: `${rank === 0 && working.length > 1 ? "Suggested: run" : "Run"} ${run.number}, ${describeLoad(run)}${run.queueDepth ? `, queue ${run.queueDepth}` : ""}: ${formatNumber(run.iops)} IOPS`,
    run,
  }));
  const tool = kind === "iometer" ? "Iometer" : "DiskSpd";
  const prompt =
    "Which run is nearest to your load? The published one is 4 KB, random, 80% writes.";
  const { run } = interview.choose("run", prompt, choices, onlyValue(choices));
  const target = interview.choose("target", `What did ${tool} test?`, [
    { value: "cache-disk", label: "A VM's write cache disk" },
    { value: "array", label: "A location's whole array" },
  ]).value;
  confirmDoubtfulRun(run, target, interview);

  const fill = startFill(site);
  if (distanceFromReference(run) >= MAX_DISTANCE) {
    fill.warnings.push(
      `This run (${describeLoad(run)}) is unlike a desktop load, so its IOPS may mislead.`,
    );
  }
  if (target === "cache-disk") {
    setInput(fill, "cacheDiskIops", run.iops, file);
    fill.notes.push(
      "This must be the disk itself, tested directly and not through the streamed vDisk.",
    );
    return fill;
  }
  const { raidLevel } = site.inputs;
  const penalty = RAID_WRITE_PENALTIES.get(raidLevel) ?? 1;
  const writeShare = run.writeShare ?? 0;
  if (run.writeShare === null) {
    fill.warnings.push("This run does not give its writes, so every I/O counts as a read.");
  }
  setInput(fill, "arrayIops", run.iops * (1 - writeShare + penalty * writeShare), file);
  fill.notes.push(
    `${tool} saw ${formatNumber(run.iops)} IOPS in front of the RAID, and the sizing compares the back end. So its ${readablePercent(writeShare)} of writes count ${penalty} times, as on ${raidLevel}. Import again if you change the RAID level.`,
  );
  return fill;
}

function confirmDoubtfulRun(run: DiskRun, target: string, interview: Interview): void {
  const doubts = doubtsAbout(run);
  if (target === "cache-disk" && run.disks !== null && run.disks > 1) {
    doubts.push(`adds up ${run.disks} disks, and a VM has one cache disk`);
  }
  if (doubts.length === 0) return;
  const prompt = `This run ${doubts.join(". It also ")}. Use its ${formatNumber(run.iops)} IOPS anyway?`;
  const choices = [
    { value: "skip", label: "No, I will test again" },
    { value: "use", label: "Yes, use them" },
  ];
  if (interview.choose("doubtfulRun", prompt, choices).value === "skip") {
    throw new InputError("this run is not used: test again, or choose another run");
  }
}
