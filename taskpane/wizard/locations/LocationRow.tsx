import { Button, mergeClasses } from "@fluentui/react-components";
import { ChevronDown16Regular } from "@fluentui/react-icons/svg/chevron-down";
import { ChevronUp16Regular } from "@fluentui/react-icons/svg/chevron-up";
import { memo, useState, type Dispatch } from "react";
import { columnOf } from "../../../src/site/input-tables";
import type { LocationResult } from "../../../workbook-templates/source/sizing-result";
import type { TemplateId } from "../../../workbook-templates/source/templates";
import type { Action } from "../../state/actions";
import { idOf } from "../../state/cell-ids";
import { isEmptyRow, type Row } from "../../state/draft";
import { errorIn } from "../../state/entry-text";
import { labelOf } from "../../state/steps";
import { useLayout } from "../../ui/layout";
import { LocationVerdict } from "../../ui/Verdict";
import { EntryInput } from "../fields/EntryInput";
import { FieldError } from "../fields/FieldError";
import { OriginTag } from "../fields/OriginTag";
import { describeDetails } from "./describe-details";
import { useGridStyles } from "./grid-styles";
import { LocationDetails } from "./LocationDetails";

const table = "locations";

interface CellsProps {
  row: number;
  location: Row;
  template: TemplateId;
  columns: string[];
  dispatch: Dispatch<Action>;
}

interface RowProps extends CellsProps {
  result?: LocationResult;
  hidesVerdict: boolean;
  /** A failed check that names this row. */
  problem?: string;
  /** The field that the cursor is about to be put in. */
  wantedField?: string;
  showsFile: boolean;
}

const withoutVerdict = ({ name, topology, parent }: LocationResult) => ({ name, topology, parent });

// Both memos keep a key press in a grid of 100 rows to the cost of one.
export const LocationRow = memo(function LocationRow(props: RowProps) {
  const { template, row, location, columns, result, problem, wantedField, dispatch } = props;
  const { entries } = location;
  const [styles, layout] = [useGridStyles(), useLayout()];
  const [opened, setOpened] = useState(false);
  const wrongFields = Object.keys(entries).filter((field) => errorIn(table, location, field));
  const wrongColumns = wrongFields.filter((field) => columns.includes(field));
  const isWantedInDetails = wantedField !== undefined && !columns.includes(wantedField);
  const open = opened || isWantedInDetails || wrongFields.length > wrongColumns.length;

  return (
    <div role="group" aria-label={`Location ${row + 1}`} className={styles.row}>
      <Cells {...{ template, row, location, columns, dispatch }} />
      {!isEmptyRow(location) && (
        <>
          {wrongColumns.length === 0 && (
            <div className={styles.verdict} data-answer>
              {result && (
                <LocationVerdict location={props.hidesVerdict ? withoutVerdict(result) : result} />
              )}
            </div>
          )}
          {wrongColumns.map((field) => (
            <div key={field} className={styles.beneath}>
              <FieldError id={`${idOf({ table, row, field })}-error`}>
                {errorIn(table, location, field)}
              </FieldError>
            </div>
          ))}
          {problem && (
            <div className={styles.beneath} data-answer>
              <FieldError>{problem}</FieldError>
            </div>
          )}
          <Button
            className={styles.toggle}
            appearance="subtle"
            size="small"
            icon={open ? <ChevronUp16Regular /> : <ChevronDown16Regular />}
            aria-label={`Details of ${entries.name || `location ${row + 1}`}`}
            aria-expanded={open}
            onClick={() => {
              setOpened(!open);
              if (isWantedInDetails) dispatch({ type: "goTo", step: table });
            }}
          />
          {open ? (
            <div
              className={mergeClasses(styles.beneath, styles.details, layout.card, layout.stack)}
              onFocus={() => setOpened(true)}
            >
              <LocationDetails row={row} columns={columns} reason={result?.reason} />
            </div>
          ) : (
            <FoldedDetails {...props} />
          )}
        </>
      )}
    </div>
  );
});

const Cells = memo(function Cells({ template, row, location, columns, dispatch }: CellsProps) {
  return (
    <div className={useGridStyles().cells}>
      {columns.map((field) => {
        const place = { table, row, field } as const;
        const error = errorIn(table, location, field);
        return (
          <EntryInput
            key={field}
            id={idOf(place)}
            field={columnOf(table, field)}
            entry={location.entries[field] ?? null}
            isName={field === "name"}
            onEnter={(entry, continues) =>
              dispatch({ type: "enter", place, entry, continues, rowId: location.id })
            }
            size="small"
            placeholder={field === "name" && isEmptyRow(location) ? "Add location" : ""}
            aria-label={`${labelOf(template, place)}, row ${row + 1}`}
            aria-invalid={error !== undefined}
            aria-describedby={error && `${idOf(place)}-error`}
          />
        );
      })}
    </div>
  );
});

/** What a folded row would otherwise hide, and the file that it came from. */
function FoldedDetails({ location: { entries }, showsFile }: RowProps) {
  const [styles, layout] = [useGridStyles(), useLayout()];
  const phrases = describeDetails(entries);
  const file = showsFile && entries.importedFrom;
  if (phrases.length === 0 && !file) return null;
  return (
    <p className={mergeClasses(styles.beneath, layout.note)}>
      {file && <OriginTag origin="imported" />} {[file, ...phrases].filter(Boolean).join(" · ")}
    </p>
  );
}
