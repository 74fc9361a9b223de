import { proxy, type Remote } from "comlink";
import { useEffect, useMemo, useState } from "react";
import type { OnProgress } from "../../sizing/advice";
import { createEngineWorker } from "../state/engine/engine";
import type { Jobs } from "../state/engine/sizing.worker";
import { messageOf } from "../ui/format";

export type Ask<Question, Value> = (
  jobs: Remote<Jobs>,
  question: Question,
  onProgress: OnProgress,
) => Promise<Value>;

export interface LongJob<Value> {
  /** Only ever the answer to the question as it is now. */
  value?: Value;
  error?: string;
  /** There was an answer, but to another question. */
  isOutdated: boolean;
  /** From 0 to 100, while it runs. */
  percent?: number;
  /** Undefined while there is no question. */
  start?: () => void;
  cancel: () => void;
}

/**
 * Answers on request, in a worker of its own. So the wizard's answers never wait for it, and ending
 * the worker both cancels it and frees its memory. A change of the question cancels it too.
 */
export function useLongJob<Question, Value>(
  ask: Ask<Question, Value>,
  question: Question | undefined,
): LongJob<Value> {
  // By content, so that Undo makes an answer current again.
  const key = useMemo(() => JSON.stringify(question), [question]);
  const [run, setRun] = useState<{ key: string; question: Question }>();
  const [percent, setPercent] = useState(0);
  const [last, setLast] = useState<{ key: string; value?: Value; error?: string }>();
  if (run && run.key !== key) setRun(undefined);

  useEffect(() => {
    if (!run) return;
    const worker = createEngineWorker();
    const onProgress = proxy((done: number) => setPercent(Math.floor(done * 100)));
    const finish = (outcome: { value?: Value; error?: string }) => {
      setLast({ key: run.key, ...outcome });
      setRun((latest) => (latest === run ? undefined : latest));
    };
    worker
      .run((jobs) => ask(jobs, run.question, onProgress))
      .then(
        (value) => finish({ value }),
        (error: unknown) => finish({ error: messageOf(error) }),
      );
    return () => worker.stop();
  }, [ask, run]);

  function start(asked: Question) {
    setLast(undefined);
    setPercent(0);
    setRun({ key, question: asked });
  }
  const current = last?.key === key ? last : undefined;
  return {
    value: current?.value,
    error: current?.error,
    isOutdated: last !== undefined && !current,
    percent: run && percent,
    start: question === undefined ? undefined : () => start(question),
    cancel: () => setRun(undefined),
  };
}
