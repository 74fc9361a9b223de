import type { OnProgress } from "../sizing/advice";

const CLEAR_LINE = "\r\x1b[K";

/** Shows how far some long work is, on a terminal only. */
export function withProgress<Value>(work: (onProgress?: OnProgress) => Value): Value {
  const { stderr } = process;
  if (!stderr.isTTY) return work();
  try {
    return work((done) => stderr.write(`${CLEAR_LINE}${Math.floor(done * 100)}% done`));
  } finally {
    stderr.write(CLEAR_LINE);
  }
}
