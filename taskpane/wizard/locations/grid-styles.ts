import { makeStyles, tokens } from "@fluentui/react-components";
import { ROOMY, STALE } from "../../ui/layout";

const line = {
  display: "grid",
  gridTemplateColumns: "minmax(0, 1fr) 24px",
  alignItems: "center",
  gap: "2px 4px",
  [ROOMY]: { gridTemplateColumns: "minmax(0, 1fr) 190px 24px", columnGap: "8px" },
};

export const useGridStyles = makeStyles({
  header: {
    ...line,
    position: "sticky",
    top: 0,
    zIndex: 1,
    padding: "4px 0",
    backgroundColor: tokens.colorNeutralBackground1,
    "& span": { alignSelf: "end" },
    "& span + span": { textAlign: "right" },
  },
  row: { ...line, padding: "5px 0", borderTop: `1px solid ${tokens.colorNeutralStroke3}` },
  cells: {
    display: "grid",
    gridTemplateColumns: "minmax(0, 1fr)",
    gridAutoFlow: "column",
    gridAutoColumns: "minmax(56px, min-content)",
    gap: "4px",
    [ROOMY]: { gridAutoColumns: "minmax(64px, min-content)" },
  },
  verdict: { gridRow: 2, minHeight: "18px", [ROOMY]: { gridRow: 1, gridColumn: 2 } },
  toggle: { gridRow: 1, gridColumn: "-2" },
  beneath: { gridColumn: "1 / -1" },
  details: { margin: "4px 0" },
  pending: { "& [data-answer]": STALE },
});
