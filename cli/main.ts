import { setFlagsFromString } from "node:v8";
import { Command } from "commander";
import product from "../package.json";
import { compareCommand } from "./compare";
import { exportSiteCommand } from "./export-site";
import { explainFailure } from "./failure";
import { improveCommand } from "./improve";
import { rangeCommand } from "./range";
import { readCommand } from "./read";
import { reportCommand } from "./report";
import { serveCommand } from "./serve";
import { sizeCommand } from "./size/command";

// By default the heap grows to four times what is in use, which takes the largest design past 600 MB.
setFlagsFromString("--heap-growing-percent=50");

const program = new Command("ctx-sizer")
  .description(product.description)
  .version(product.version)
  // Otherwise `size --version 7.15` would print our version and succeed.
  .enablePositionalOptions()
  .addCommand(sizeCommand())
  .addCommand(improveCommand())
  .addCommand(rangeCommand())
  .addCommand(compareCommand())
  .addCommand(reportCommand())
  .addCommand(readCommand())
  .addCommand(serveCommand())
  .addCommand(exportSiteCommand());

// `ctx-sizer read log.csv | head` closes the pipe early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

program.parseAsync().catch((error: unknown) => {
  const line = explainFailure(error);
  console.error(line === undefined ? error : `error: ${line}`);
  process.exitCode = 1;
});
