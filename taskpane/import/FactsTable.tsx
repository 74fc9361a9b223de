import { makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import type { Facts } from "../../src/import/common/facts";
import type { Kind } from "../../src/import/formats";
import { Fold } from "../ui/Fold";
import { fixed, rounded } from "../ui/format";
import { useLayout } from "../ui/layout";
import { Table } from "../ui/Table";

const MAX_ROWS = 200;
/** As many columns as fit the narrowest pane. */
const MAX_COLUMNS = 3;
/** A longer table is folded, so that the questions below it stay in view. */
const MAX_OPEN_ROWS = 6;

const useStyles = makeStyles({
  details: { display: "block", color: tokens.colorNeutralForeground2 },
  list: {
    ...typographyStyles.caption1,
    margin: 0,
    "& dt": { fontWeight: tokens.fontWeightSemibold, paddingTop: "6px", overflowWrap: "anywhere" },
    "& dd": { margin: 0, color: tokens.colorNeutralForeground2 },
  },
});

type Cell = Facts["rows"][number][number];

const show = (cell: Cell) => (typeof cell === "string" ? cell : rounded(cell));

/** What the file holds. */
export function FactsTable({ facts }: { facts: Facts & { kind: Kind; title: string } }) {
  const layout = useLayout();
  const { kind, title, header, rows } = facts;
  if (rows.length === 0) return null;
  const shown = { header, rows: rows.slice(0, MAX_ROWS) };
  const content = (
    <>
      {facts.holdsPhrases ? (
        <PhraseList rows={shown.rows} />
      ) : (
        <NarrowTable label={title} {...shown} />
      )}
      {rows.length > MAX_ROWS && (
        <p className={layout.note}>And {fixed(rows.length - MAX_ROWS)} more.</p>
      )}
    </>
  );
  // Counters and runs are picked from the questions, and a list is there to be checked.
  const isPickedFrom = kind === "perfmon" || (/^(iometer|diskspd)$/.test(kind) && rows.length > 1);
  const folds = isPickedFrom || (kind !== "locations" && rows.length > MAX_OPEN_ROWS);
  return folds ? (
    <Fold small title="All that was read">
      {content}
    </Fold>
  ) : (
    content
  );
}

/** Columns that do not fit go under the row's name, with their headings. */
function NarrowTable({ label, header, rows }: Omit<Facts, "summary"> & { label: string }) {
  const styles = useStyles();
  const narrowed = rows.map((row) => {
    const [name = "", ...figures] = row.slice(0, MAX_COLUMNS).map(show);
    const details = row.flatMap((cell, column) =>
      column < MAX_COLUMNS || cell === null ? [] : [`${header[column]}: ${show(cell)}`],
    );
    const first = (
      <>
        {name}
        {details.map((detail) => (
          <span key={detail} className={styles.details}>
            {detail}
          </span>
        ))}
      </>
    );
    return [first, ...figures];
  });
  return <Table label={label} header={header.slice(0, MAX_COLUMNS)} rows={narrowed} />;
}

function PhraseList({ rows }: Pick<Facts, "rows">) {
  return (
    <dl className={useStyles().list}>
      {rows.map(([name, ...cells], row) => (
        <div key={row}>
          <dt>{name}</dt>
          {cells
            .flatMap((cell) => String(cell ?? "").split("; "))
            .map((line) => line && <dd key={line}>{line.replace(" GB", "\u00A0GB")}</dd>)}
        </div>
      ))}
    </dl>
  );
}
