import { useState } from "react";
import type { Draft } from "../../state/draft";
import type { Answer } from "../../state/engine/use-answer";
import { priceLines, type PriceLine } from "./price-lines";

/**
 * Splits the prices into those to ask for and the rest. One that was asked for stays so while the
 * form is open: there is no answer while an entry is half typed, and its box must not vanish.
 */
export function usePriceLines(draft: Draft, { sized }: Answer) {
  const lines = priceLines(draft, sized?.result);
  const [atFirst] = useState(() => lines.map(({ key }) => key));
  const [askedKeys, setAskedKeys] = useState<string[]>([]);
  const isNew = ({ key, kind }: PriceLine) => kind === "line" && !atFirst.includes(key);
  const asked = lines.filter((line) => line.usage || isNew(line) || askedKeys.includes(line.key));
  if (asked.some(({ key }) => !askedKeys.includes(key))) setAskedKeys(asked.map(({ key }) => key));
  return { asked, others: lines.filter((line) => !asked.includes(line)), isNew };
}
