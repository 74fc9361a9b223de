import { spawnSync, type SpawnSyncOptions } from "node:child_process";
import { CLI } from "./programs";

/** Runs the built `ctx-sizer` to its end. */
export function ctxSizer(args: string[], options: SpawnSyncOptions = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    timeout: 100_000,
    ...options,
    encoding: "utf8",
  });
  return { status, stdout, stderr };
}

/** Expects exit code 1 and nothing printed but one line of error, which it returns. */
export function refusalOf(args: string[], options?: SpawnSyncOptions) {
  const result = ctxSizer(args, options);
  expect(result).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(/^error: .*\n$/) });
  return result.stderr;
}
