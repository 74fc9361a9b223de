import { makeStyles, mergeClasses, tokens, typographyStyles } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { WIDE } from "./layout";
import { useSingleClick } from "./use-single-click";

const rule = `1px solid ${tokens.colorNeutralStroke2}`;

const useStyles = makeStyles({
  frame: { display: "flex", flexDirection: "column", height: "100vh", overflowWrap: "anywhere" },
  scroller: { flexGrow: 1, minHeight: 0, overflowY: "auto", scrollPadding: "32px 0 64px" },
  gutters: { padding: "0 max(12px, 50% - 540px)" },
  // It keeps to the left: Office lays its own menu over the top right corner.
  header: { display: "flex", alignItems: "center", gap: "32px", borderBottom: rule },
  brand: { ...typographyStyles.subtitle2, display: "none", [WIDE]: { display: "block" } },
  main: { paddingTop: "8px", paddingBottom: "16px" },
  readable: { maxWidth: "640px" },
  footer: {
    display: "grid",
    gap: "6px",
    paddingTop: "6px",
    paddingBottom: "8px",
    borderTop: rule,
    backgroundColor: tokens.colorNeutralBackground2,
  },
});

interface FrameProps {
  tabs: ReactNode;
  /** Only a page with a footer uses the full width of a browser window. */
  footer: ReactNode;
  locked: boolean;
  children: ReactNode;
}

/** Only the footer keeps its place, because a pane may be no more than 378 px high. */
export function Frame({ tabs, footer, locked, children }: FrameProps) {
  const styles = useStyles();
  return (
    <div className={styles.frame} onClickCapture={useSingleClick()}>
      <div className={styles.scroller} inert={locked}>
        <header className={mergeClasses(styles.gutters, styles.header)}>
          <span className={styles.brand}>CTX Sizer</span>
          {tabs}
        </header>
        <main className={mergeClasses(styles.gutters, styles.main, !footer && styles.readable)}>
          {children}
        </main>
      </div>
      {footer && <footer className={mergeClasses(styles.gutters, styles.footer)}>{footer}</footer>}
    </div>
  );
}
