import { Command, CommanderError } from "commander";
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

/** Runs `ctx-sizer` with these arguments, and returns its exit code. */
export async function run(args: string[]): Promise<number> {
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
  for (const command of [program, ...program.commands]) command.exitOverride();

  try {
    await program.parseAsync(args, { from: "user" });
    return 0;
  } catch (error) {
    // Commander has already printed its help, version or complaint.
    if (error instanceof CommanderError) return error.exitCode;
    const line = explainFailure(error);
    console.error(line === undefined ? error : `error: ${line}`);
    return 1;
  }
}
