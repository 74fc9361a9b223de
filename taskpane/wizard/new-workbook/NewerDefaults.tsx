import { Button, makeStyles, mergeClasses } from "@fluentui/react-components";
import { newerDefaults, type NewerDefault } from "../../../sizing/newer-defaults";
import type { Wizard } from "../../state/use-wizard";
import { focusTitle } from "../../ui/focus";
import { useLayout } from "../../ui/layout";

const useStyles = makeStyles({
  list: { listStyleType: "none" },
  use: { minWidth: 0, flexShrink: 0 },
});

/** The defaults that have changed since an older workbook, each with a button that takes it. */
export function NewerDefaults({ wizard, format }: { wizard: Wizard; format: number }) {
  const [styles, layout] = [useStyles(), useLayout()];
  const offers = newerDefaults(wizard.template, wizard.site, format);
  if (offers.length === 0) return null;

  function take({ text, apply }: NewerDefault) {
    wizard.dispatch({ type: "changeSite", change: apply, text });
    // The button goes with its offer.
    focusTitle();
  }
  return (
    <section className={layout.stack} aria-label="Newer defaults">
      <h2 className={layout.heading}>Newer defaults</h2>
      <p className={layout.note}>The upgrade keeps the old values, unless you use these.</p>
      <ul className={mergeClasses(layout.stack, styles.list)}>
        {offers.map((offer) => (
          <li key={offer.text} className={layout.apart}>
            <span className={layout.note}>{offer.text}</span>
            <Button
              size="small"
              className={styles.use}
              aria-label={`Use: ${offer.text}`}
              // The next offer moves under the pointer, and a double click must not take it too.
              onClick={({ detail }) => detail < 2 && take(offer)}
            >
              Use
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
