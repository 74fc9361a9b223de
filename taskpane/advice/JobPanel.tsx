import { Button, makeStyles, mergeClasses, ProgressBar } from "@fluentui/react-components";
import { useEffect, useRef, type ReactNode } from "react";
import { Lazy } from "../ui/Lazy";
import { useLayout } from "../ui/layout";
import { Message } from "../ui/Message";
import type { LongJob } from "./use-long-job";

const useStyles = makeStyles({
  panel: { outlineStyle: "none" },
  bar: { flex: "1 1 80px", width: "auto" },
});

interface JobPanelProps<Value> {
  job: LongJob<Value>;
  label: string;
  /** The text of the button that starts it. */
  action: string;
  /** What it will do. */
  lead: string;
  children: (value: Value) => ReactNode;
}

/** A long job's button, then its progress, then its answer for as long as that is current. */
export function JobPanel<Value>({ job, label, action, lead, children }: JobPanelProps<Value>) {
  const [styles, layout] = [useStyles(), useLayout()];
  const { value, error, isOutdated, percent, start, cancel } = job;
  const panel = useRef<HTMLElement>(null);
  const isRunning = percent !== undefined;
  const isAnswered = value !== undefined;

  // The button gives way to the answer, and the answer's buttons to it, and the focus goes with them.
  const wasAnswered = useRef(isAnswered);
  useEffect(() => {
    const isLost = wasAnswered.current !== isAnswered && document.activeElement === document.body;
    if (isLost) panel.current?.focus({ preventScroll: true });
    wasAnswered.current = isAnswered;
  }, [isAnswered]);

  function status() {
    if (!start) return "This needs a design with answers. Correct the marked fields first.";
    return isOutdated ? "The design has changed, so the last answer no longer holds." : lead;
  }
  return (
    <section
      ref={panel}
      tabIndex={-1}
      aria-label={label}
      aria-busy={isRunning}
      className={mergeClasses(layout.stack, styles.panel)}
    >
      {isAnswered ? (
        <Lazy>{children(value)}</Lazy>
      ) : (
        <>
          <p className={layout.note}>{status()}</p>
          <div className={layout.row}>
            <Button disabledFocusable={!start} onClick={isRunning ? cancel : start}>
              {isRunning ? "Cancel" : action}
            </Button>
            {isRunning && (
              <ProgressBar
                className={styles.bar}
                aria-label="Progress"
                thickness="large"
                max={100}
                value={percent || undefined}
              />
            )}
          </div>
          {error && <Message intent="error">{error}</Message>}
        </>
      )}
    </section>
  );
}
