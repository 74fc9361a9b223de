import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { findingSections, RISKS } from "../../../sizing/report/findings";
import type { TextBlock } from "../../../sizing/report/model";
import { sum } from "../../../sizing/report/wording";
import type { Sized } from "../../state/engine/use-answer";
import { Blocks } from "../../ui/Blocks";
import { Fold } from "../../ui/Fold";
import { useLayout } from "../../ui/layout";
import { Lazy, lazyPart } from "../../ui/Lazy";
import { LocationVerdict, Verdict } from "../../ui/Verdict";

const DesignReport = lazyPart(async () => (await import("../design/DesignReport")).DesignReport);

/** More than these would push the rest of the review out of sight. */
const MAX_UNFOLDED = 10;

const useStyles = makeStyles({
  decisions: { listStyleType: "none" },
  decision: {
    display: "grid",
    gap: "2px",
    paddingTop: "8px",
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
  },
  named: { display: "flex", flexWrap: "wrap", justifyContent: "space-between", columnGap: "8px" },
});

/** The decision for each location, with the risks and the scenarios. */
export function Report({ sized }: { sized: Sized }) {
  const { result } = sized;
  const { locations } = result;
  const [styles, layout] = [useStyles(), useLayout()];

  return (
    <>
      {result.clusters && (
        <Lazy>
          <DesignReport sized={sized} />
        </Lazy>
      )}
      <div>
        <Fold
          title={`Locations (${locations.length})`}
          startsOpen={!result.clusters && locations.length <= MAX_UNFOLDED}
        >
          <ul className={mergeClasses(layout.stack, styles.decisions)}>
            {locations.map((location, index) => (
              <li key={index} className={styles.decision}>
                <div className={styles.named}>
                  <span>{location.name || "No name"}</span>
                  <LocationVerdict location={location} />
                </div>
                {location.reason && <p className={layout.note}>{location.reason}</p>}
                {location.verdict && location.outageVerdict && (
                  <p className={layout.note}>
                    In a database outage: <Verdict verdict={location.outageVerdict} />
                  </p>
                )}
              </li>
            ))}
          </ul>
        </Fold>
        {findingSections(result).map(({ title, blocks }) => (
          <Fold
            key={title}
            title={`${title} (${sum(blocks.map(entriesIn))})`}
            startsOpen={title === RISKS}
          >
            <Blocks blocks={blocks} />
          </Fold>
        ))}
      </div>
    </>
  );
}

const entriesIn = (block: TextBlock) =>
  block.kind === "list" ? block.items.length : block.kind === "table" ? block.rows.length : 1;
