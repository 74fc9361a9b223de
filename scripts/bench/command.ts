import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { CLI } from "../build/outputs";

const REPORT_PEAK = `data:text/javascript,
  process.on("exit", () => console.error(process.resourceUsage().maxRSS))`;

/** Runs the built command, and gives its output and the most memory that its process held. */
export function runCommand(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--import", REPORT_PEAK, CLI, ...args],
    { encoding: "utf8", maxBuffer: Infinity },
  );
  assert.equal(status, 0, stderr);
  const peakKib = Number(stderr.trim().split("\n").at(-1));
  return { stdout, peakMb: (peakKib * 1024) / 1_000_000 };
}
