import { useEffect, useState } from "react";
import type { Comparison } from "../../sizing/options/comparison";
import type { Design } from "../../sizing/options/design";
import type { KeptOption } from "../../sizing/options/kept-options";
import { messageOf } from "../ui/format";
import { compareOptions } from "./compare-options";

interface Outcome {
  comparison?: Comparison;
  error?: string;
}

/** While `pending`, the comparison is that of earlier designs. */
export function useComparison(options: KeptOption[], current?: Design) {
  const [last, setLast] = useState<Outcome & { options: KeptOption[]; current?: Design }>();

  useEffect(() => {
    const asked = new AbortController();
    const finish = (outcome: Outcome) => {
      if (!asked.signal.aborted) setLast({ options, current, ...outcome });
    };
    compareOptions(options, current, asked.signal).then(
      (comparison) => finish({ comparison }),
      (error: unknown) => finish({ error: messageOf(error) }),
    );
    return () => asked.abort();
  }, [options, current]);

  const pending = last?.options !== options || last.current !== current;
  return { comparison: last?.comparison, error: last?.error, pending };
}
