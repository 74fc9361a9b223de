import { spawnSync, type SpawnSyncOptions } from "node:child_process";
import { CLI } from "./programs";

/** Runs the built `ctx-sizer` to its end, as a process of its own. */
export function builtCtxSizer(args: string[], options: SpawnSyncOptions = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    timeout: 100_000,
    ...options,
    encoding: "utf8",
  });
  return { status, stdout, stderr };
}
