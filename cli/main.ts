import { setFlagsFromString } from "node:v8";
import { run } from "./run";

// By default the heap grows to four times what is in use, which takes the largest design past 600 MB.
setFlagsFromString("--heap-growing-percent=50");

// `ctx-sizer read log.csv | head` closes the pipe early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

void run(process.argv.slice(2)).then((exitCode) => (process.exitCode = exitCode));
