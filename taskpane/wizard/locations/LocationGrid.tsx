import { mergeClasses } from "@fluentui/react-components";
import { useMemo, useState, type KeyboardEvent } from "react";
import { MAX_LOCATIONS } from "../../../src/site/tables/locations";
import { NEEDS_RTT } from "../../../workbook-templates/source/verdicts";
import { cellOf, idOf } from "../../state/cell-ids";
import { isEmptyRow, newRow } from "../../state/draft";
import { placeProblem } from "../../state/problem-places";
import { columnsOf, usesTable } from "../../state/steps";
import { WizardContext, type Wizard } from "../../state/use-wizard";
import { useLayout } from "../../ui/layout";
import { OriginTag } from "../fields/OriginTag";
import { useGridStyles } from "./grid-styles";
import { LocationRow } from "./LocationRow";

/** The fields that have a column. The others are in each row's details. */
const COLUMN_TITLES: Record<string, string> = {
  name: "Location",
  users: "Users",
  rttMs: "RTT, ms",
};

const DESIGN_TITLES: Record<string, string> = { ...COLUMN_TITLES, rttMs: "RTT to parent" };

export function LocationGrid({ wizard }: { wizard: Wizard }) {
  const { draft, site, template, answer, draftRows, wanted, dispatch } = wizard;
  const [styles, layout] = [useGridStyles(), useLayout()];
  const columns = useMemo(
    () => columnsOf(template, "locations").filter((field) => field in COLUMN_TITLES),
    [template],
  );

  const titles = usesTable(template, "groups") ? DESIGN_TITLES : COLUMN_TITLES;

  // As in a spreadsheet, there is always an empty row to type in.
  const [emptyRow, setEmptyRow] = useState(() => newRow("locations"));
  if (draft.locations.some(({ id }) => id === emptyRow.id)) setEmptyRow(newRow("locations"));
  const last = draft.locations.at(-1);
  const isFull = draft.locations.length >= MAX_LOCATIONS;
  const needsEmptyRow = !isFull && !(last && isEmptyRow(last));
  const rows = needsEmptyRow ? [...draft.locations, emptyRow] : draft.locations;
  // An earlier answer may stand, dimmed, only beside the rows that it was about.
  const results = answer.sized?.result.locations;
  const resultOf = (row: number) =>
    results?.length === site.locations.length
      ? results[draftRows.locations.indexOf(row)]
      : undefined;
  const problems = (answer.sized?.result.problems ?? []).map((text) => placeProblem(draft, text));
  const problemOf = (row: number) =>
    problems.find(
      ({ cell }) =>
        cell?.table === "locations" &&
        cell.row === row &&
        // The verdict says so already.
        !(cell.field === "rttMs" && resultOf(row)?.verdict === NEEDS_RTT),
    )?.text;
  // One row's fault may withhold every verdict, and the other rows should not look guilty.
  const isWithheld =
    problems.length > 0 &&
    usesTable(template, "groups") &&
    answer.sized?.result.totals.hosts === null;
  const wantedCell = wanted && "table" in wanted && wanted.table === "locations" && wanted;

  // One file behind every row is said once.
  const [file, ...otherFiles] = new Set(site.locations.map(({ importedFrom }) => importedFrom));
  const sharedFile = otherFiles.length === 0 ? file : undefined;

  return (
    <div role="group" aria-label="Locations" onKeyDown={(event) => moveBetweenRows(event, columns)}>
      <div className={mergeClasses(styles.header, layout.note)} aria-hidden>
        <div className={styles.cells}>
          {columns.map((field) => (
            <span key={field}>{titles[field]}</span>
          ))}
        </div>
      </div>
      <div className={mergeClasses(answer.pending && styles.pending)} aria-busy={answer.pending}>
        <WizardContext value={wizard}>
          {rows.map((location, row) => (
            <LocationRow
              key={location.id}
              template={template}
              row={row}
              location={location}
              columns={columns}
              result={resultOf(row)}
              hidesVerdict={isWithheld}
              problem={problemOf(row)}
              wantedField={wantedCell && wantedCell.row === row ? wantedCell.field : undefined}
              showsFile={!sharedFile}
              dispatch={dispatch}
            />
          ))}
        </WizardContext>
      </div>
      {isFull && <p className={layout.note}>A site has at most {MAX_LOCATIONS} locations.</p>}
      {sharedFile && (
        <p className={layout.note}>
          <OriginTag origin="imported" /> From {sharedFile}
        </p>
      )}
    </div>
  );
}

function moveBetweenRows(event: KeyboardEvent, columns: string[]) {
  const cell = cellOf(event.target);
  const move = { ArrowUp: -1, ArrowDown: 1, Enter: event.shiftKey ? -1 : 1 }[event.key];
  if (!cell || !columns.includes(cell.field) || !move || event.nativeEvent.isComposing) return;
  const row = cell.row + move;
  const controlOf = (field: string) => document.getElementById(idOf({ ...cell, row, field }));
  // As in a spreadsheet, Enter at the end of the last row starts the next one with its name.
  const name = controlOf("name");
  const startsRow = event.key === "Enter" && name instanceof HTMLInputElement && name.value === "";
  const next = startsRow ? name : controlOf(cell.field);
  if (!(next instanceof HTMLInputElement)) return;
  event.preventDefault();
  next.focus();
  next.select();
}
