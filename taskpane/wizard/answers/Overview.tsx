import { makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import { totalFigures } from "../../../sizing/report/locations";
import type { SizingResult } from "../../../workbook-templates/source/sizing-result";
import { CHECK_INPUTS } from "../../../workbook-templates/source/verdicts";
import type { Wizard } from "../../state/use-wizard";
import { ROOMY, useLayout } from "../../ui/layout";
import { Message } from "../../ui/Message";
import { TONE_INTENTS } from "../../ui/verdict-intent";
import { Problems } from "./Problems";
import { Remedies } from "./Remedies";

const useStyles = makeStyles({
  // A figure that is too long for its column moves to the next row, so that it is never split.
  totals: { display: "flex", flexWrap: "wrap", gap: "8px" },
  total: {
    boxSizing: "border-box",
    flexBasis: "calc(50% - 5px)",
    [ROOMY]: { flexBasis: "calc(33% - 6px)" },
    display: "flex",
    flexDirection: "column-reverse",
    justifyContent: "flex-end",
    paddingLeft: "8px",
    borderLeft: `2px solid ${tokens.colorBrandStroke1}`,
    "& dd": { ...typographyStyles.subtitle1, lineHeight: "24px", whiteSpace: "nowrap" },
  },
});

/** The top of the workbook's first page: the worst finding, the headline and the totals. */
export function Overview({ wizard, result }: { wizard: Wizard; result: SizingResult }) {
  const { headline, worst, problems, remedies } = result;
  const [styles, layout] = [useStyles(), useLayout()];
  // That banner only repeats the first failed check.
  const showsBanner = worst.verdict !== CHECK_INPUTS || problems.length === 0;

  return (
    <>
      <div className={layout.stack}>
        {showsBanner && <Message intent={TONE_INTENTS[worst.tone]}>{worst.banner}</Message>}
        <Problems wizard={wizard} problems={problems} />
        <p>{headline}</p>
      </div>
      <Remedies wizard={wizard} remedies={remedies} />
      <dl className={styles.totals}>
        {totalFigures(result).map(({ label, value }) => (
          <div key={label} className={styles.total}>
            <dt className={layout.note}>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
