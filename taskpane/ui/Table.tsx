import { makeStyles, tokens } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { TABLE } from "./layout";

const useStyles = makeStyles({
  table: {
    ...TABLE,
    "& th, & td": {
      padding: "5px 0 5px 6px",
      borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
      fontWeight: "inherit",
      textAlign: "right",
      overflowWrap: "normal",
    },
    "& tr > th:first-child": { paddingLeft: 0, textAlign: "left", overflowWrap: "anywhere" },
    // Headings and verdicts wrap between words before a name has to break inside one.
    "@media (max-width: 330px)": { "& tr > th:first-child": { width: "100%" } },
    "& thead": { color: tokens.colorNeutralForeground2, verticalAlign: "bottom" },
  },
});

interface TableProps {
  label: string;
  header: string[];
  /** The first cell of a row names it. */
  rows: ReactNode[][];
}

export function Table({ label, header, rows }: TableProps) {
  return (
    <table className={useStyles().table} aria-label={label}>
      <thead>
        <tr>
          {header.map((title, column) => (
            <th key={column} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
