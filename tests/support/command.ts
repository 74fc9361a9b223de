import { Console } from "node:console";
import { PassThrough, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { run } from "../../cli/run";

interface Surroundings {
  cwd?: string;
  /** Standard input. */
  input?: string | Uint8Array;
}

/** Runs `ctx-sizer` in this process, where the rules are already loaded. One run at a time. */
export async function ctxSizer(args: string[], { cwd = ".", input = "" }: Surroundings = {}) {
  const streams = {
    stdin: Readable.from([Buffer.from(input)]),
    stdout: new PassThrough(),
    stderr: new PassThrough(),
  };
  const { log, error } = new Console(streams);
  const spies = [
    jest.spyOn(console, "log").mockImplementation(log),
    jest.spyOn(console, "error").mockImplementation(error),
    ...Object.entries(streams).map(([name, stream]) =>
      jest.spyOn(process as any, name, "get").mockReturnValue(stream),
    ),
  ];
  const ownFolder = process.cwd();
  process.chdir(cwd);
  const status = await run(args).finally(() => {
    process.chdir(ownFolder);
    spies.forEach((spy) => spy.mockRestore());
  });
  return {
    status,
    stdout: await text(streams.stdout.end()),
    stderr: await text(streams.stderr.end()),
  };
}

/** Expects exit code 1 and nothing printed but one line of error, which it returns. */
export function refusalIn(result): string {
  expect(result).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(/^error: .*\n$/) });
  return result.stderr;
}

export const refusalOf = async (args: string[], surroundings?: Surroundings) =>
  refusalIn(await ctxSizer(args, surroundings));
