/** What Iometer and DiskSpd have in common: runs of one load against a disk. */

import { readablePercent } from "../../readable";
import { formatNumber, shortList } from "../common/wording";

/** Each figure but the IOPS is null where the file does not say. */
export interface DiskRun {
  /** From 1. */
  number: number;
  /** It may be empty. */
  name: string;
  iops: number;
  writeShare: number | null;
  blockBytes: number | null;
  queueDepth: number | null;
  responseMs: number | null;
  randomShare: number | null;
  /** How many different disks its figures add up. */
  disks: number | null;
  /** The test held itself back, by a rate limit or by pauses. */
  isLimited: boolean;
  /** The software cache was on, or the output does not show it as off. */
  mayBeCached: boolean;
}

export interface DiskTest {
  kind: "iometer" | "diskspd";
  runs: DiskRun[];
  warnings: string[];
}

/** "4 KB, 100% random, 80% writes" */
export function describeLoad({ name, blockBytes, randomShare, writeShare }: DiskRun): string {
  const parts = [
    blockBytes !== null && `${formatNumber(blockBytes / 1024)} KB`,
    randomShare !== null && `${readablePercent(randomShare)} random`,
    writeShare !== null && `${readablePercent(writeShare)} writes`,
  ].filter(Boolean);
  return (parts.length === 3 ? parts : [name || "unnamed", ...parts]).join(", ");
}

/** Why a run's IOPS are not what the disk can do. Each completes "This run". */
export const doubtsAbout = ({ isLimited, mayBeCached }: DiskRun): string[] =>
  [
    isLimited && "had a rate limit or pauses, so it may have measured that limit",
    mayBeCached && "does not show the software cache as disabled, so it may have measured RAM",
  ].filter((doubt) => doubt !== false);

export function warnOfDoubts(runs: DiskRun[], advice: string): string[] {
  const doubts = new Set(runs.flatMap(doubtsAbout));
  return Array.from(doubts, (doubt) => {
    const doubted = runs.filter((run) => doubtsAbout(run).includes(doubt));
    const numbers = shortList(doubted.map(({ number }) => String(number)));
    return `${doubted.length > 1 ? "Each of runs" : "Run"} ${numbers} ${doubt}. ${advice}`;
  });
}
