import { useState } from "react";
import { messageOf } from "./format";
import type { Intent } from "./StatusIcon";

export interface Outcome {
  intent: Intent;
  text: string;
}

/** Runs what a button starts, and keeps what there is to say of it, failure included. */
export function useTask() {
  const [busy, setBusy] = useState(false);
  const [outcome, setOutcome] = useState<Outcome>();

  function run(task: () => Outcome | Promise<Outcome | undefined>) {
    setBusy(true);
    setOutcome(undefined);
    void new Promise<Outcome | undefined>((resolve) => resolve(task()))
      .then(setOutcome, (error: unknown) => setOutcome({ intent: "error", text: messageOf(error) }))
      .finally(() => setBusy(false));
  }
  return { run, busy, outcome };
}

export const succeeded = (text: string): Outcome => ({ intent: "success", text });
