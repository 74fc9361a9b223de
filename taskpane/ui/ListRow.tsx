import { makeStyles, tokens } from "@fluentui/react-components";
import type { ReactNode } from "react";

const useStyles = makeStyles({
  row: {
    display: "flex",
    alignItems: "center",
    gap: "4px",
    padding: "4px 0",
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
    "> *": { flexShrink: 0 },
    "> :first-child": { flex: "1 1 0", minWidth: 0 },
  },
});

/** An item of a list: its first child takes the room that its buttons leave. */
export const ListRow = ({ children }: { children: ReactNode }) => (
  <li className={useStyles().row}>{children}</li>
);
