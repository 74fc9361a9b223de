import { makeStyles } from "@fluentui/react-components";
import type { Comparison } from "../../sizing/options/comparison";
import {
  COST_IN_WORDS,
  designLabels,
  figureColumns,
  figureText,
  sharedTerms,
  type FigureColumn,
} from "../../sizing/options/comparison-table";
import { wholeUsers, yearsText } from "../../sizing/options/figures";
import { useLayout } from "../ui/layout";
import { Table } from "../ui/Table";
import { Verdict } from "../ui/Verdict";

/** The narrowest pane has room for a name and a few figures, under short headings. */
const TABLES: Record<string, Partial<Record<FigureColumn["key"], string>>> = {
  "Users of each design": { users: "Users, with growth" },
  "Cost of each design": { cost: "Cost", standing: "Ranking" },
  "Purchase of each design": { hosts: "Hosts", purchase: "Purchase", costPerUserMonth: "Per user" },
  "Risk of each design": { worstVerdict: "Worst verdict", mostUsersLost: "Users lost" },
};

// Wide enough for a verdict of two short words on one line.
const useStyles = makeStyles({ verdict: { minWidth: "104px" } });

/** A figure that no design has, such as a price before any is entered, is left out. */
export function FigureTables({ comparison }: { comparison: Comparison }) {
  const [styles, layout] = [useStyles(), useLayout()];
  const { designs } = comparison;
  const has = (key: FigureColumn["key"]) =>
    designs.some((design) => design[key === "standing" ? "cost" : key] !== null);
  const usersDiffer = new Set(designs.map(wholeUsers)).size > 1;
  const columns = figureColumns(comparison).filter(({ key }) =>
    key === "users" ? usersDiffer : has(key),
  );
  const { currency, years } = sharedTerms(designs);

  function cellOf({ key, values, decimals }: FigureColumn, row: number) {
    const text = figureText(values[row] ?? "", decimals);
    if (key !== "worstVerdict") return text;
    return (
      <div className={styles.verdict}>
        <Verdict verdict={text} />
      </div>
    );
  }
  const tables = Object.entries(TABLES).map(([label, headings]) => {
    const shown = columns.filter(({ key }) => key in headings);
    const rows = designLabels(comparison).map((name, row) => [
      name,
      ...shown.map((column) => cellOf(column, row)),
    ]);
    const header = ["Design", ...shown.map(({ key }) => headings[key] ?? "")];
    return shown.length > 0 && <Table key={label} {...{ label, header, rows }} />;
  });
  const key = [
    currency && `Prices are in ${currency}.`,
    has("cost") && `Cost is ${COST_IN_WORDS}${years ? ` over ${yearsText(years)}` : ""}.`,
    has("costPerUserMonth") && "Per user is for one named user and month.",
    has("mostUsersLost") && "Users lost is the most in any one failure.",
  ];
  return (
    <>
      {tables}
      <p className={layout.note}>{key.filter(Boolean).join(" ")}</p>
    </>
  );
}
