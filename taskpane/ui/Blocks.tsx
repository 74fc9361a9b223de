import { makeStyles, tokens } from "@fluentui/react-components";
import { Fragment } from "react";
import type { Column, Table, TextBlock } from "../../sizing/report/model";
import { NO_FIGURE } from "../../sizing/report/wording";
import { TABLE, useLayout } from "./layout";
import { Verdict } from "./Verdict";

const useStyles = makeStyles({
  table: {
    ...TABLE,
    "& thead, & tbody": { borderBottom: `1px solid ${tokens.colorNeutralStroke2}` },
    "& thead th": {
      fontWeight: "inherit",
      color: tokens.colorNeutralForeground2,
      verticalAlign: "bottom",
    },
    "& tr > *": { padding: "4px 0 4px 8px", textAlign: "right", verticalAlign: "top" },
    "& tr > * + *": { overflowWrap: "normal" },
    "& tr > :first-child": {
      width: "100%",
      paddingLeft: 0,
      textAlign: "left",
      overflowWrap: "anywhere",
    },
    "& tbody th, & tfoot tr:first-child > *": { fontWeight: tokens.fontWeightSemibold },
    "& tr + tr > td": { paddingTop: 0, color: tokens.colorNeutralForeground2 },
    // A line breaks between two facts before it breaks inside one.
    "& tr + tr > td > span": { display: "inline-block", marginRight: "10px" },
  },
});

/** Parts of the report, as the pane shows them. */
export function Blocks({ blocks }: { blocks: (TextBlock | undefined)[] }) {
  const layout = useLayout();
  return blocks.map((block, index) => (
    <Fragment key={index}>
      {block?.kind === "paragraph" && <p className={layout.note}>{block.text}</p>}
      {block?.kind === "list" && (
        <ul className={layout.bullets}>
          {block.items.map((item, index) => (
            <li key={index}>{item}</li>
          ))}
        </ul>
      )}
      {block?.kind === "table" && <NarrowTable table={block} />}
    </Fragment>
  ));
}

/** The main columns stand beside each row's name, and the others in a note beneath it. */
function NarrowTable({ table: { title, columns, rows, total } }: { table: Table }) {
  const cellsOf = (row: string[]) =>
    columns.map((column, index) => ({ column, text: row[index] ?? "" })).slice(1);
  const mainCells = (row: string[]) => cellsOf(row).filter(({ column }) => column.isMain);
  const headings = columns.filter(({ isMain }, index) => index === 0 || isMain);

  const line = (row: string[]) => (
    <tr>
      <th scope="rowgroup">{row[0]}</th>
      {mainCells(row).map((cell, index) => (
        <td key={index}>
          <Cell {...cell} />
        </td>
      ))}
    </tr>
  );
  function note(row: string[]) {
    const cells = cellsOf(row).filter(
      ({ column, text }) => !column.isMain && text && text !== NO_FIGURE,
    );
    if (cells.length === 0) return null;
    return (
      <tr>
        <td colSpan={headings.length}>
          {cells.map(({ column, text }, index) => (
            <span key={index}>
              {column.content !== "prose" && `${column.heading}: `}
              <Cell column={column} text={text} />{" "}
            </span>
          ))}
        </td>
      </tr>
    );
  }

  return (
    <table className={useStyles().table} aria-label={title}>
      <thead>
        <tr>
          {headings.map(({ heading }, index) => (
            <th key={index} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      {rows.map((row, index) => (
        <tbody key={index}>
          {line(row)}
          {note(row)}
        </tbody>
      ))}
      {total && (
        <tfoot>
          {line(total)}
          {note(total)}
        </tfoot>
      )}
    </table>
  );
}

const Cell = ({ column, text }: { column: Column; text: string }) =>
  column.content === "verdict" && text !== NO_FIGURE ? <Verdict verdict={text} /> : text;
