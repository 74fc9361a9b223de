import { InputError } from "../../refusal";
import type { Lines } from "../common/lines";
import { finiteOrNull, mean } from "../common/numbers";
import { warnOfDoubts, type DiskTest } from "../disk-test/run";
import { isDiskSpdText, readDiskSpdText } from "./text";
import { isDiskSpdXml, readDiskSpdXml } from "./xml";

export const isDiskSpd = (head: string[]) => isDiskSpdXml(head) || isDiskSpdText(head);

export function readDiskSpd(lines: Lines, head: string[]): DiskTest {
  const results = isDiskSpdXml(head) ? readDiskSpdXml(lines()) : readDiskSpdText(lines());
  if (results.length === 0) {
    throw new InputError("this DiskSpd output has no results: run the test to its end");
  }
  const runs = results.map(
    ({ iops, ios, bytes, writes, queueDepth, responseMs, targets }, index) => ({
      number: index + 1,
      name: "DiskSpd",
      iops,
      readIops: finiteOrNull((iops * (ios - writes)) / ios),
      writeIops: finiteOrNull((iops * writes) / ios),
      writeShare: finiteOrNull(writes / ios),
      blockBytes: finiteOrNull(Math.round(bytes / ios)),
      queueDepth: finiteOrNull(queueDepth),
      responseMs: finiteOrNull(responseMs),
      randomShare: finiteOrNull(mean(targets.map(({ randomShare }) => randomShare))),
      disks: new Set(targets.map(({ path }) => diskOf(path))).size || null,
      isLimited: targets.some(({ isLimited }) => isLimited),
      mayBeCached: targets.length === 0 || targets.some(({ bypassesCache }) => !bypassesCache),
    }),
  );
  return {
    kind: "diskspd",
    runs,
    warnings: warnOfDoubts(runs, "Test with -Sh, and without -g or -j."),
  };
}

/** The drive, disk number or share that a target is on. */
const diskOf = (path: string) => /^([a-z]:|#\d+|\\\\[^\\]+\\[^\\]+)/i.exec(path)?.[0].toLowerCase();
