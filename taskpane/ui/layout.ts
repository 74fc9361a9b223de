import { makeStyles, tokens, typographyStyles } from "@fluentui/react-components";

/** A pane dragged wide, where a location fits on one line. */
export const ROOMY = "@media (min-width: 480px)";
/** A browser window, where the answers fit beside the form. */
export const WIDE = "@media (min-width: 960px)";

/** The look of an answer to an earlier question. */
export const STALE = { opacity: 0.5 };

export const TABLE = {
  ...typographyStyles.caption1,
  width: "100%",
  borderCollapse: "collapse",
  fontVariantNumeric: "tabular-nums",
} as const;

const column = { display: "grid", gridTemplateColumns: "minmax(0, 1fr)", alignContent: "start" };

export const useLayout = makeStyles({
  sections: { ...column, gap: "16px" },
  stack: { ...column, gap: "8px" },
  row: { display: "flex", flexWrap: "wrap", alignItems: "center", gap: "8px" },
  apart: { display: "flex", alignItems: "center", justifyContent: "space-between", gap: "8px" },
  card: {
    padding: "12px",
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusXLarge,
    backgroundColor: tokens.colorNeutralBackground2,
  },
  title: { ...typographyStyles.subtitle2, outlineStyle: "none" },
  heading: typographyStyles.body1Strong,
  subheading: typographyStyles.caption1Strong,
  stale: STALE,
  note: { ...typographyStyles.caption1, color: tokens.colorNeutralForeground2 },
  bullets: { ...column, ...typographyStyles.caption1, gap: "6px", paddingLeft: "16px" },
  code: {
    ...typographyStyles.caption1,
    display: "block",
    padding: "6px 8px",
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorNeutralBackground4,
    fontFamily: tokens.fontFamilyMonospace,
    overflowWrap: "anywhere",
    userSelect: "all",
  },
});
