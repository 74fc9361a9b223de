import { createContext, useEffect, useMemo, useState } from "react";
import {
  holdFirstSlot,
  holdNewSlot,
  holdSlot,
  rememberSlot,
  type HeldSlot,
} from "./browser-drafts";

export interface BrowserDrafts {
  /** Where this tab's draft is saved. */
  slot: HeldSlot;
  /** Moves this tab to a saved draft, or else to a new one. False if another tab has it. */
  open: (slot?: string) => Promise<boolean>;
}

/** Absent in Excel, where a draft belongs to its workbook. */
export const BrowserDraftsContext = createContext<BrowserDrafts | undefined>(undefined);

/** Nothing until the tab has a slot. */
export function useBrowserDrafts(): BrowserDrafts | undefined {
  const [slot, setSlot] = useState<HeldSlot>();
  useEffect(() => void holdFirstSlot().then(setSlot), []);
  useEffect(() => void (slot && rememberSlot(slot)), [slot]);

  return useMemo(() => {
    async function open(name?: string) {
      const held = await (name ? holdSlot(name) : holdNewSlot());
      if (!held) return false;
      await slot?.release();
      setSlot(held);
      return true;
    }
    return slot && { slot, open };
  }, [slot]);
}
