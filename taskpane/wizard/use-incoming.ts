import { useEffectEvent, useLayoutEffect } from "react";

/** What was dropped or pasted, and onto which element. */
export type OnIncoming = (incoming: File[] | string, target: EventTarget | null) => void;

/** Catches files, and text of more than one cell, wherever in the page they arrive. */
export function useIncoming(onIncoming: OnIncoming): void {
  const receive = useEffectEvent((event: Event, data: DataTransfer | null) => {
    if (event.defaultPrevented || !data) return;
    const text = data.getData("text/plain");
    // Cells copied in Excel come with a picture of themselves, so text goes first in a paste.
    const files = event.type === "paste" && text ? [] : [...data.files];
    const { target } = event;
    const isTyping = target instanceof HTMLTextAreaElement;
    const isForTheBox = target instanceof HTMLInputElement && !/[\t\n\r]/.test(text.trim());
    // A cell copied from a sheet ends in a line break. It replaces the entry: 45 must not become 4546.
    if (isForTheBox && /[\n\r]$/.test(text)) target.select();
    if (files.length === 0 && (isTyping || isForTheBox || !text.trim())) return;
    event.preventDefault();
    onIncoming(files.length > 0 ? files : text, target);
  });

  // Before the first paint: the first step invites a paste, and none may be missed.
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
    addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
    // Without this the browser would leave the page to show a dropped file.
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    return () => listening.abort();
  }, []);
}
