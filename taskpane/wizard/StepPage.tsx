import { makeStyles, mergeClasses } from "@fluentui/react-components";
import { useEffect, useRef } from "react";
import { InputsStep } from "./steps/InputsStep";
import { LocationsStep } from "./steps/LocationsStep";
import { QuestionStep } from "./steps/QuestionStep";
import { useLayout, WIDE } from "../ui/layout";
import { Lazy, lazyPart } from "../ui/Lazy";
import { Stepper } from "./Stepper";
import { idOf } from "../state/cell-ids";
import type { Place } from "../state/draft";
import { FIRST_STEP, REVIEW_STEP, stepsOf, tablesOf, titleOf } from "../state/steps";
import type { StepProps } from "../state/use-wizard";
import { WorkbookMessage } from "./WorkbookMessage";

const StepAnswer = lazyPart(async () => (await import("./answers/StepAnswer")).StepAnswer);
const ReviewStep = lazyPart(async () => (await import("./steps/ReviewStep")).ReviewStep);

const GroupsStep = lazyPart(async () => (await import("./steps/GroupsStep")).GroupsStep);
const CostsStep = lazyPart(async () => (await import("./steps/CostsStep")).CostsStep);

const useStyles = makeStyles({
  columns: { [WIDE]: { gridTemplateColumns: "1fr 1fr", alignItems: "start", columnGap: "32px" } },
});

export function StepPage(props: StepProps) {
  const { wizard } = props;
  const { step, template, wanted } = wizard;
  const [styles, layout] = [useStyles(), useLayout()];
  const steps = stepsOf(template);
  const title = useRef<HTMLHeadingElement>(null);
  const shown = useRef(step);

  useEffect(() => {
    if (shown.current !== step && !wanted) {
      title.current?.closest("main")?.parentElement?.scrollTo(0, 0);
      title.current?.focus();
    }
    shown.current = step;
  }, [step, wanted]);

  return (
    <div className={layout.stack}>
      <Stepper wizard={wizard} />
      <WorkbookMessage {...props} />
      <div className={layout.apart}>
        <h1 ref={title} tabIndex={-1} className={layout.title}>
          {titleOf(template, step)}
        </h1>
        <span className={layout.note} style={{ flexShrink: 0 }}>
          {steps.indexOf(step) + 1} of {steps.length}
        </span>
      </div>
      <div key={step} className={mergeClasses(layout.sections, styles.columns)}>
        <Lazy>
          <Form {...props} />
          <FocusOn place={wanted} />
        </Lazy>
        {step !== FIRST_STEP && step !== REVIEW_STEP && (
          <Lazy>
            <StepAnswer wizard={wizard} />
          </Lazy>
        )}
      </div>
    </div>
  );
}

function Form(props: StepProps) {
  const { template, step } = props.wizard;
  if (step === FIRST_STEP) return <QuestionStep {...props} />;
  if (step === REVIEW_STEP) return <ReviewStep {...props} />;
  if (step === "locations") return <LocationsStep {...props} />;
  if (tablesOf(template, step).includes("groups")) return <GroupsStep {...props} />;
  if (tablesOf(template, step).includes("costs")) return <CostsStep {...props} />;
  return <InputsStep {...props} />;
}

/** Beside a form that loads on demand, its effect waits until the form is there. */
function FocusOn({ place }: { place?: Place }) {
  useEffect(() => {
    const control = place && document.getElementById(idOf(place));
    control?.focus();
    control?.scrollIntoView({ block: "center" });
  }, [place]);
  return null;
}
