import { makeStyles, mergeClasses, tokens, typographyStyles } from "@fluentui/react-components";
import { ChevronDown12Regular } from "@fluentui/react-icons/svg/chevron-down";
import { useState, type ReactNode } from "react";

const useStyles = makeStyles({
  summary: {
    ...typographyStyles.body1Strong,
    display: "grid",
    gridTemplateColumns: "auto minmax(0, 1fr)",
    alignItems: "center",
    gap: "2px 6px",
    padding: "4px 0",
    cursor: "pointer",
    "::-webkit-details-marker": { display: "none" },
    ":hover": { color: tokens.colorNeutralForeground2BrandHover },
  },
  small: { ...typographyStyles.caption1, color: tokens.colorNeutralForeground2 },
  detail: { gridColumn: 2 },
  body: { display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: "12px", padding: "4px 0" },
});

interface FoldProps {
  title: string;
  /** A line beneath the title, shown even while folded. */
  detail?: string;
  small?: boolean;
  startsOpen?: boolean;
  /** While it holds something that must be seen, such as an error. */
  staysOpen?: boolean;
  children: ReactNode;
}

/** A section that is folded away, and not rendered, until it is wanted. */
export function Fold({ title, detail, small, startsOpen = false, staysOpen, children }: FoldProps) {
  const styles = useStyles();
  const [open, setOpen] = useState(startsOpen);
  if (staysOpen && !open) setOpen(true);
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className={mergeClasses(styles.summary, small && styles.small)}>
        <ChevronDown12Regular style={{ rotate: open ? "none" : "-90deg" }} />
        <span>{title}</span>
        {detail && <span className={mergeClasses(styles.small, styles.detail)}>{detail}</span>}
      </summary>
      {open && <div className={styles.body}>{children}</div>}
    </details>
  );
}
