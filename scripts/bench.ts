// Usage: npm run bench [-- --only range,cells]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { shown, type Finding } from "./bench/measure";

type Benchmark = (scratchFolder: string) => Promise<Finding[]>;

/** Loaded on demand, so that no benchmark has another's modules on its heap. */
const BENCHMARKS: Record<string, () => Promise<Benchmark>> = {
  range: async () => (await import("./bench/functions")).oneCallOverARange,
  portable: async () => (await import("./bench/portable")).againstPortableFormulas,
  cells: async () => (await import("./bench/functions")).singleCellCalls,
  load: async () => (await import("./bench/loading")).functionsBundle,
  pane: async () => (await import("./bench/loading")).paneBundle,
  typing: async () => (await import("./bench/typing")).inputToVerdict,
  edit: async () => (await import("./bench/edit")).editToAnswers,
  probe: async () => (await import("./bench/probe")).probeQuestions,
  advice: async () => (await import("./bench/advice")).improveAndRange,
  report: async () => (await import("./bench/report")).hospitalReport,
  workbook: async () => (await import("./bench/workbook")).largeWorkbook,
  build: async () => (await import("./bench/workbench")).buildExample,
  sheet: async () => (await import("./bench/workbench")).editInSheet,
  requests: async () => (await import("./bench/workbench")).largestRequest,
  log: async () => (await import("./bench/log")).largeLogs,
  rvtools: async () => (await import("./bench/rvtools")).largeExport,
};

const { values } = parseArgs({
  options: { only: { type: "string" }, here: { type: "string" } },
});

const printRow = (...cells: string[]) => console.log(`| ${cells.join(" | ")} |`);

function printHeading() {
  const cpus = os.cpus();
  console.log(
    `${cpus[0]?.model.trim()}, ${os.availableParallelism()} cores, ` +
      `${Math.round(os.totalmem() / 2 ** 30)} GiB, ${os.type()} ${os.arch()}, ` +
      `Node ${process.versions.node}. Times are medians after a warm-up.\n`,
  );
  printRow("Work", "Figure", "Baseline", "Target", "Result");
  printRow("---", "---", "---", "---", "---");
}

function printFinding({ work, figure, baseline, target, cost, limit }: Finding) {
  const result = cost <= limit ? "held" : `MISSED by ${shown((cost / limit - 1) * 100)}%`;
  printRow(work, figure, baseline, target, result);
}

function benchmarkNamed(name: string) {
  const load = BENCHMARKS[name];
  if (!load) throw new Error(`--only takes ${Object.keys(BENCHMARKS).join(", ")}, not "${name}".`);
  return load;
}

async function runHere(name: string) {
  const benchmark = await benchmarkNamed(name)();
  const scratch = await mkdtemp(path.join(os.tmpdir(), "ctx-sizer-"));
  try {
    (await benchmark(scratch)).forEach(printFinding);
  } finally {
    await rm(scratch, { recursive: true });
  }
}

/** A process for each, so that none runs code that was optimised for another's arguments. */
async function runApart(names: string[]) {
  names.forEach(benchmarkNamed);
  printHeading();
  for (const name of names) {
    const args = [...process.execArgv, "--expose-gc", ...process.argv.slice(1), "--here", name];
    const child = spawn(process.execPath, args, { stdio: "inherit" });
    await once(child, "exit");
    if (child.exitCode !== 0) process.exitCode = 1;
  }
}

const names = values.only?.split(",") ?? Object.keys(BENCHMARKS);
(values.here ? runHere(values.here) : runApart(names)).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
