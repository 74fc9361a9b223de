import { Button, makeStyles, ProgressBar } from "@fluentui/react-components";
import { ArrowLeft20Regular } from "@fluentui/react-icons/svg/arrow-left";
import { needsUpgrade } from "../excel/port";
import { AnswerLine } from "./answers/AnswerLine";
import { useLayout, WIDE } from "../ui/layout";
import { NoticeBar } from "./NoticeBar";
import { stepsOf, type Step } from "../state/steps";
import { UndoButton } from "./UndoButton";
import type { Progress } from "./use-build";
import type { StepProps } from "../state/use-wizard";
import { canApply } from "../state/wizard-state";

const useStyles = makeStyles({
  bar: {
    display: "grid",
    gap: "6px",
    [WIDE]: { gridTemplateColumns: "1fr auto", alignItems: "center" },
  },
  buttons: { display: "flex", gap: "6px", gridColumn: "-2" },
  next: { minWidth: "64px", marginRight: "auto" },
  // Four buttons fit the narrowest pane only with less padding.
  build: { minWidth: "80px", paddingInline: "8px", whiteSpace: "nowrap" },
});

export function Footer({ wizard, progress, onBuild, onOpen }: StepProps & { progress?: Progress }) {
  const { template, step, workbook, site, invalid, port, dispatch } = wizard;
  const [styles, layout] = [useStyles(), useLayout()];
  const steps = stepsOf(template);
  const at = steps.indexOf(step);
  const leadingTo = (target?: Step) => ({
    "data-repeats": true,
    disabled: !target || !!progress,
    onClick: () => target && dispatch({ type: "goTo", step: target }),
  });

  const isBuilt = workbook.kind === "sizing";
  const upgrades = needsUpgrade(workbook);

  const canBuild =
    invalid.length === 0 &&
    (isBuilt
      ? upgrades || canApply(wizard)
      : workbook.kind === "empty" && site.locations.length > 0);

  const buildLeads = canBuild && (isBuilt || at >= steps.indexOf("locations"));

  return (
    <>
      <NoticeBar wizard={wizard} />
      <div className={styles.bar}>
        {progress ? (
          <div role="status" className={layout.note}>
            {progress.step}
            <ProgressBar thickness="large" value={progress.fraction} aria-label="Progress" />
          </div>
        ) : (
          <AnswerLine wizard={wizard} />
        )}
        <div className={styles.buttons}>
          <Button
            icon={<ArrowLeft20Regular />}
            aria-label="Back"
            title="Back"
            {...leadingTo(steps[at - 1])}
          />
          <Button
            className={styles.next}
            appearance={buildLeads ? "secondary" : "primary"}
            {...leadingTo(steps[at + 1])}
          >
            Next
          </Button>
          <UndoButton wizard={wizard} busy={!!progress} />
          <Button
            className={styles.build}
            appearance={buildLeads ? "primary" : "secondary"}
            disabledFocusable={!canBuild || !!progress}
            onClick={upgrades ? () => onOpen({ kind: "upgrade" }) : onBuild}
          >
            {upgrades ? "Upgrade" : isBuilt ? "Apply" : port ? "Build" : "Download"}
          </Button>
        </div>
      </div>
    </>
  );
}
