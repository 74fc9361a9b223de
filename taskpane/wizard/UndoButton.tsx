import { Button } from "@fluentui/react-components";
import { ArrowUndo20Regular } from "@fluentui/react-icons/svg/arrow-undo";
import { useEffect } from "react";
import type { Direction } from "../state/history";
import type { Wizard } from "../state/use-wizard";

/** Always in view, and behind Ctrl+Z. The notice that it leaves offers Redo. */
export function UndoButton({ wizard, busy }: { wizard: Wizard; busy: boolean }) {
  const { history, dispatch } = wizard;
  useEffect(() => {
    if (busy) return;
    function retrace(event: KeyboardEvent) {
      const type = directionOf(event);
      if (!type || hasOwnUndo(event.target)) return;
      event.preventDefault();
      dispatch({ type });
    }
    addEventListener("keydown", retrace);
    return () => removeEventListener("keydown", retrace);
  }, [busy, dispatch]);

  const last = history.undo.at(-1);
  return (
    <Button
      appearance="subtle"
      icon={<ArrowUndo20Regular />}
      aria-label="Undo the last change"
      title={last ? `Undo: ${last.text}` : "Nothing to undo"}
      disabledFocusable={busy || !last}
      data-repeats
      onClick={() => dispatch({ type: "undo" })}
    />
  );
}

function directionOf(event: KeyboardEvent): Direction | undefined {
  // AltGr, which types letters, arrives as Ctrl and Alt.
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const key = event.key.toLowerCase();
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" && event.ctrlKey ? "redo" : undefined;
}

/** Text that is not in the draft yet is left to the browser. */
const hasOwnUndo = (target: EventTarget | null) =>
  target instanceof Element &&
  target.matches("form input, textarea, input:is([type=text], [type=search]):not([data-stored])");
