import { Button, makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { Delete16Regular } from "@fluentui/react-icons/svg/delete";
import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { INPUT_TABLES, type TableId } from "../../../../src/site/input-tables";
import { idOf } from "../../../state/cell-ids";
import { errorIn } from "../../../state/entry-text";
import { removalOf } from "../../../state/removal";
import { stepOf } from "../../../state/steps";
import type { Wizard } from "../../../state/use-wizard";
import { Fold } from "../../../ui/Fold";
import { capitalised } from "../../../ui/format";
import { useLayout } from "../../../ui/layout";
import { entryProps } from "../../fields/entry-props";
import { EntryInput } from "../../fields/EntryInput";
import { FieldError } from "../../fields/FieldError";
import { MoreSettings } from "../../fields/MoreSettings";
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

/** Each field, with a hint where its label does not say enough. */
type Hints = Record<string, string | undefined>;

export function RowSettings({ wizard, table, row, fields }: RowProps & { fields: Hints }) {
  const layout = useLayout();
  return Object.entries(fields).map(([field, hint]) => (
    <Setting
      key={field}
      {...entryProps(wizard, { table, row, field })}
      hint={hint && <p className={layout.note}>{hint}</p>}
    />
  ));
}

/** The places that are wrong, and the one that the cursor is about to be put in. */
export const placesToShow = ({ invalid, wanted, step }: Wizard) =>
  [...invalid, ...(wanted ? [wanted] : [])].filter((place) => stepOf(place) === step);

export const cellsToShow = (wizard: Wizard, table: TableId) =>
  placesToShow(wizard).flatMap((place) => ("table" in place && place.table === table ? place : []));

interface DetailsProps extends RowProps {
  /** What the folded fields hold, in a line. */
  summary: string;
  fields: Hints;
  /** Those that most people never need. */
  more?: Hints;
  /** Where the figures come from. */
  basis?: string;
}

export function RowDetails({ summary, fields, more = {}, basis, ...props }: DetailsProps) {
  const { wizard, table, row } = props;
  const layout = useLayout();
  const mustShow = cellsToShow(wizard, table).some(
    (cell) => cell.row === row && (cell.field in fields || cell.field in more),
  );
  return (
    <Fold title="Details" detail={summary} staysOpen={mustShow}>
      {basis && <p className={layout.note}>{basis}</p>}
      <RowSettings {...props} fields={fields} />
      <MoreSettings
        wizard={wizard}
        places={Object.keys(more).map((field) => ({ table, row, field }))}
      >
        <RowSettings {...props} fields={more} />
      </MoreSettings>
    </Fold>
  );
}
