import { Link, makeStyles, mergeClasses, typographyStyles } from "@fluentui/react-components";
import { focusTitle } from "../../ui/focus";
import { counted } from "../../ui/format";
import { useLayout } from "../../ui/layout";
import { StatusIcon } from "../../ui/StatusIcon";
import { REVIEW_STEP } from "../../state/steps";
import type { Wizard } from "../../state/use-wizard";
import { hasChanges } from "../../state/wizard-state";
import { REMEDIES_ID } from "./step-remedies";
import { summariseStep } from "./step-summary";
import { Verdict } from "../../ui/Verdict";

const useStyles = makeStyles({
  line: {
    ...typographyStyles.caption1,
    display: "flex",
    flexWrap: "wrap",
    alignItems: "center",
    gap: "2px 8px",
    ":empty": { display: "none" },
  },
});

/** The step's answer in one line, always in view while its fields are being changed. */
export function AnswerLine({ wizard }: { wizard: Wizard }) {
  const [styles, layout] = [useStyles(), useLayout()];
  const { pending, sized } = wizard.answer;
  return (
    <div
      role="status"
      aria-label="Answer"
      aria-busy={pending}
      className={mergeClasses(styles.line, pending && sized && layout.stale)}
    >
      <Content wizard={wizard} />
      <Unapplied wizard={wizard} />
    </div>
  );
}

function Unapplied({ wizard }: { wizard: Wizard }) {
  if (wizard.workbook.kind !== "sizing" || !hasChanges(wizard)) return null;
  const revert = () => {
    wizard.dispatch({ type: "discard", text: "Back to the sheet's inputs." });
    focusTitle();
  };
  return (
    <span>
      Not in the sheet yet.{" "}
      <Link inline onClick={revert}>
        Revert
      </Link>
    </span>
  );
}

function Content({ wizard: { invalid, answer, step, dispatch } }: { wizard: Wizard }) {
  const [place] = invalid;
  if (place) {
    return (
      <>
        <StatusIcon intent="error" />
        <span>{counted(invalid.length, "field")} to correct</span>
        <Link inline onClick={() => dispatch({ type: "showEntry", place })}>
          Show
        </Link>
      </>
    );
  }
  if (answer.error) return `No answer. ${answer.error}`;
  if (!answer.sized) return answer.pending && "Calculating…";

  const { result } = answer.sized;
  const goToReview = () => dispatch({ type: "goTo", step: REVIEW_STEP });
  function showRemedies() {
    const heading = document.getElementById(REMEDIES_ID);
    if (!heading) return goToReview();
    heading.focus();
    heading.scrollIntoView({ block: "start" });
  }
  const link = (label: string, onClick: () => void) =>
    step !== REVIEW_STEP && (
      <Link inline onClick={onClick}>
        {label}
      </Link>
    );
  if (result.problems.length > 0) {
    return (
      <>
        <StatusIcon intent="error" />
        <span>{counted(result.problems.length, "failed check")}</span>
        {link("Show", goToReview)}
      </>
    );
  }
  const { verdicts, figures } = summariseStep(result, step);
  return (
    <>
      {verdicts.map((each) => (
        <Verdict key={each.text} {...each} />
      ))}
      <span>{figures}</span>
      {result.remedies.length > 0 && link("Remedies", showRemedies)}
    </>
  );
}
