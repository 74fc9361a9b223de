import { makeStyles, mergeClasses, tokens, typographyStyles } from "@fluentui/react-components";
import { ChevronDown12Regular } from "@fluentui/react-icons/svg/chevron-down";
import { useState, type ReactNode } from "react";

const useStyles = makeStyles({
  summary: {
    ...typographyStyles.body1Strong,
    display: "flex",
    alignItems: "center",
    gap: "6px",
    minHeight: "28px",
    cursor: "pointer",
    "::-webkit-details-marker": { display: "none" },
    ":hover": { color: tokens.colorNeutralForeground2BrandHover },
    "& svg": { flexShrink: 0 },
  },
  small: { ...typographyStyles.caption1, color: tokens.colorNeutralForeground2, minHeight: "24px" },
  body: { display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: "12px", padding: "4px 0" },
});

interface FoldProps {
  title: string;
  small?: boolean;
  startsOpen?: boolean;
  children: ReactNode;
}

/** A section that is folded away, and not rendered, until it is wanted. */
export function Fold({ title, small, startsOpen = false, children }: FoldProps) {
  const styles = useStyles();
  const [open, setOpen] = useState(startsOpen);
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className={mergeClasses(styles.summary, small && styles.small)}>
        <ChevronDown12Regular style={{ rotate: open ? "none" : "-90deg" }} />
        {title}
      </summary>
      {open && <div className={styles.body}>{children}</div>}
    </details>
  );
}
