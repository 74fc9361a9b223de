// Usage: npm run bench [-- --only range,cells] [--out FOLDER of a build made with --out]
import { fork } from "node:child_process";
import { once } from "node:events";
import os from "node:os";
import { parseArgs } from "node:util";
import { shown, type Finding } from "./bench/measure";
import { outputsFor, type Outputs } from "./build/outputs";

type Benchmark = (outputs: Outputs) => Promise<Finding[]>;

/** Loaded on demand, so that no benchmark has another's modules on its heap. */
const BENCHMARKS: Record<string, () => Promise<Benchmark>> = {
  range: async () => (await import("./bench/functions")).oneCallOverARange,
  cells: async () => (await import("./bench/functions")).singleCellCalls,
  load: async () => (await import("./bench/loading")).functionsBundle,
};

const { values } = parseArgs({ options: { only: { type: "string" }, out: { type: "string" } } });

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

async function main() {
  const names = values.only?.split(",") ?? Object.keys(BENCHMARKS);
  const loaders = names.map((name) => {
    const load = BENCHMARKS[name];
    if (!load) throw new Error(`--only takes ${Object.keys(BENCHMARKS).join(", ")}.`);
    return load;
  });

  if (process.send) {
    for (const load of loaders)
      (await (await load())(outputsFor(values.out))).forEach(printFinding);
    return process.disconnect();
  }

  // A process for each, so that none runs code that was optimised for another's arguments.
  printHeading();
  for (const name of names) {
    const child = fork(__filename, [...process.argv.slice(2), "--only", name], {
      execArgv: [...process.execArgv, "--expose-gc"],
    });
    await once(child, "exit");
    if (child.exitCode !== 0) process.exitCode = 1;
  }
}

main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
});
