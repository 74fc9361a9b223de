import { Button, makeStyles, mergeClasses } from "@fluentui/react-components";
import { useState } from "react";
import { applyRemedy, type Remedy } from "../../../workbook-templates/source/remedy";
import type { Wizard } from "../../state/use-wizard";
import { focusTitle } from "../../ui/focus";
import { useLayout } from "../../ui/layout";
import { REMEDIES_ID } from "./step-remedies";

/** More than these would push the figures out of sight. */
const MAX_UNFOLDED = 6;

const SUBJECTS: Record<string, string> = {
  verdict: "logons",
  outageVerdict: "outage",
  failover: "failover",
  spannedVerdict: "shared groups",
  arrayVerdict: "array",
  latencyVerdict: "latency",
  vmVerdict: "VM size",
  release: "release",
  cacheVerdict: "cache disk",
};

const useStyles = makeStyles({
  list: { listStyleType: "none" },
  use: { minWidth: 0, flexShrink: 0 },
});

const subjectOf = ({ location, mends }: Remedy) =>
  [location ?? "Every location", SUBJECTS[mends]].filter(Boolean).join(", ");

/** Changes that would each make a verdict pass, with a button that makes one. */
export function Remedies({ wizard, remedies }: { wizard: Wizard; remedies: Remedy[] }) {
  const [styles, layout] = [useStyles(), useLayout()];
  const [showsAll, setShowsAll] = useState(false);
  if (remedies.length === 0) return null;
  const shown = showsAll ? remedies : remedies.slice(0, MAX_UNFOLDED);

  function take(remedy: Remedy) {
    const text = `${subjectOf(remedy)}: ${remedy.text}.`;
    wizard.dispatch({ type: "changeSite", change: (site) => applyRemedy(site, remedy), text });
    // The button goes with the verdict that it mends.
    focusTitle();
  }
  return (
    <section className={layout.stack} aria-label="Remedies">
      <h2 id={REMEDIES_ID} tabIndex={-1} className={layout.heading}>
        Remedies
      </h2>
      {[...new Set(shown.map(subjectOf))].map((subject) => (
        <div key={subject}>
          <h3 className={layout.subheading}>{subject}</h3>
          <ul className={mergeClasses(layout.stack, styles.list)}>
            {shown
              .filter((remedy) => subjectOf(remedy) === subject)
              .map((remedy, index) => (
                <li key={index} className={layout.apart}>
                  <span className={layout.note}>{remedy.text}</span>
                  <Button
                    size="small"
                    className={styles.use}
                    aria-label={`Use for ${subject}: ${remedy.text}`}
                    // An earlier answer's remedy may name a row that has since moved.
                    disabledFocusable={wizard.answer.pending}
                    onClick={() => take(remedy)}
                  >
                    Use
                  </Button>
                </li>
              ))}
          </ul>
        </div>
      ))}
      {remedies.length > MAX_UNFOLDED && (
        <div className={layout.row}>
          <Button size="small" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Show fewer" : `Show all ${remedies.length}`}
          </Button>
        </div>
      )}
    </section>
  );
}
