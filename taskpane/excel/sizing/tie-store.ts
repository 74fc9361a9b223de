/** Document settings travel with the file, and writing them is no step for Excel's Undo. */

import type { TieMemory } from "../sync/snapshot";

const KEY = "ctxSizer.ties";

export const loadTieMemory = () =>
  (Office.context.document.settings.get(KEY) as TieMemory | null) ?? undefined;

export function saveTieMemory(memory: TieMemory | undefined) {
  if (JSON.stringify(memory) === JSON.stringify(loadTieMemory())) return;
  const { settings } = Office.context.document;
  if (memory) settings.set(KEY, memory);
  else settings.remove(KEY);
  settings.saveAsync();
}
