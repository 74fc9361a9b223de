import { Button, makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { Delete16Regular } from "@fluentui/react-icons/svg/delete";
import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { INPUT_TABLES, type TableId } from "../../../../src/site/input-tables";
import { idOf } from "../../../state/cell-ids";
import { errorIn } from "../../../state/entry-text";
import { removalOf } from "../../../state/removal";
import type { Wizard } from "../../../state/use-wizard";
import { Fold } from "../../../ui/Fold";
import { capitalised } from "../../../ui/format";
import { useLayout } from "../../../ui/layout";
import { entryProps } from "../../fields/entry-props";
import { EntryInput } from "../../fields/EntryInput";
import { FieldError } from "../../fields/FieldError";
import { Setting } from "../../fields/Setting";

const useStyles = makeStyles({
  card: { padding: "8px", gap: "6px" },
  name: { flexGrow: 1, minWidth: 0, fontWeight: tokens.fontWeightSemibold },
});

export interface RowProps {
  wizard: Wizard;
  table: TableId;
  row: number;
}

interface RowCardProps extends RowProps {
  /** The row has to stay. */
  isNeeded?: boolean;
  children: ReactNode;
}

/** One row of an input table, under its name. */
export function RowCard({ wizard, table, row, isNeeded, children }: RowCardProps) {
  const [styles, layout] = [useStyles(), useLayout()];
  const { id, field, entry, onEnter } = entryProps(wizard, { table, row, field: "name" });
  const title = `${capitalised(INPUT_TABLES[table].noun)} ${row + 1}`;
  const own = wizard.draft[table][row];
  const error = own && errorIn(table, own, "name");

  function remove() {
    if (own) flushSync(() => wizard.dispatch(removalOf(wizard.draft, table, own)));
    document.getElementById(idOf({ table, row: Math.max(0, row - 1), field: "name" }))?.focus();
  }
  return (
    <div
      role="group"
      aria-label={title}
      className={mergeClasses(layout.card, layout.stack, styles.card)}
    >
      <div className={layout.apart}>
        <EntryInput
          {...{ id, field, entry, onEnter }}
          isName
          aria-invalid={error !== undefined}
          className={styles.name}
          placeholder="Name"
          aria-label={`Name of ${title.toLowerCase()}`}
        />
        {!isNeeded && (
          <Button
            appearance="subtle"
            size="small"
            icon={<Delete16Regular />}
            aria-label={`Remove ${entry || title.toLowerCase()}`}
            onClick={remove}
          />
        )}
      </div>
      {error && <FieldError>{error}</FieldError>}
      {children}
    </div>
  );
}

interface DetailsProps extends RowProps {
  /** What the folded fields hold, in a line. */
  summary: string;
  /** Each field, with a hint where its label does not say enough. */
  fields: Record<string, string | undefined>;
  /** Where the figures come from. */
  basis?: string;
}

/** Unfolds by itself for a field that is wrong, or that the cursor is about to be put in. */
export function RowDetails({ wizard, table, row, summary, fields, basis }: DetailsProps) {
  const layout = useLayout();
  const mustShow = [...wizard.invalid, wizard.wanted].some(
    (place) =>
      place &&
      "table" in place &&
      place.table === table &&
      place.row === row &&
      place.field in fields,
  );
  return (
    <Fold title="Details" detail={summary} staysOpen={mustShow}>
      {basis && <p className={layout.note}>{basis}</p>}
      {Object.entries(fields).map(([field, hint]) => (
        <Setting
          key={field}
          {...entryProps(wizard, { table, row, field })}
          hint={hint && <p className={layout.note}>{hint}</p>}
        />
      ))}
    </Fold>
  );
}
