import { mergeClasses } from "@fluentui/react-components";
import { useMemo } from "react";
import { controlPlaneOf } from "../../../src/site/kinds";
import { Chart } from "../../ui/charts/Chart";
import type { ChartSpec } from "../../ui/charts/chart-spec";
import type { Sized } from "../../state/engine/use-answer";
import { percent } from "../../ui/format";
import { useLayout } from "../../ui/layout";
import { Lazy, lazyPart } from "../../ui/Lazy";
import { stepOf, uses, usesTable, type Step } from "../../state/steps";
import type { Wizard } from "../../state/use-wizard";
import { AnswerCard } from "./AnswerCard";
import { LocationTable, STEP_COLUMNS } from "./LocationTable";
import { Problems } from "./Problems";
import { Remedies } from "./Remedies";
import {
  hostsChart,
  launchRateChart,
  launchTimeChart,
  loadChart,
  outageChart,
  storageChart,
} from "./step-charts";
import { remediesOn } from "./step-remedies";
import { Verdict } from "../../ui/Verdict";

const DesignAnswer = lazyPart(async () => (await import("../design/DesignAnswer")).DesignAnswer);

const mainChart = (sized: Sized) =>
  launchTimeChart(sized) ?? loadChart(sized) ?? outageChart(sized) ?? hostsChart(sized);

const CHARTS: Partial<Record<Step, (sized: Sized) => ChartSpec | undefined>> = {
  locations: mainChart,
  logon: mainChart,
  controllers: outageChart,
  hosts: hostsChart,
  storage: storageChart,
};

/** The curve behind a step, and that step's figures for each location. */
export function StepAnswer({ wizard }: { wizard: Wizard }) {
  const { step, template, invalid } = wizard;
  if (step !== "version") {
    return (
      <AnswerCard wizard={wizard}>
        {(sized) => (
          <>
            <Problems wizard={wizard} problems={sized.result.problems} />
            <Remedies wizard={wizard} remedies={remediesOn(step, sized.result)} />
            {usesTable(template, "groups") ? (
              <Lazy>
                <DesignAnswer sized={sized} step={step}>
                  <Figures sized={sized} step={step} />
                </DesignAnswer>
              </Lazy>
            ) : (
              <Figures sized={sized} step={step} />
            )}
          </>
        )}
      </AnswerCard>
    );
  }
  const brokers = uses(template, "brokerCalibration");
  const isValid = invalid.every((place) => stepOf(place) === "locations");
  return brokers && isValid && <VersionAnswer wizard={wizard} />;
}

/** The curve needs no location. */
function VersionAnswer({ wizard }: { wizard: Wizard }) {
  const { site, answer } = wizard;
  const layout = useLayout();
  const hasOwnBroker =
    !uses(wizard.template, "controlPlane") || controlPlaneOf(site.inputs.controlPlane).hasOwnBroker;
  const spec = useMemo(() => launchRateChart(site.inputs), [site.inputs]);
  return (
    <section aria-label="Live answer" className={mergeClasses(layout.card, layout.sections)}>
      {answer.sized && (
        <Remedies wizard={wizard} remedies={remediesOn("version", answer.sized.result)} />
      )}
      {hasOwnBroker ? (
        <Chart spec={spec} />
      ) : (
        <p className={layout.note}>
          With DaaS, Citrix runs the brokers and publishes no rate. Cloud Connectors replace the
          controllers. The licence has a different price, so check it on the Costs step.
        </p>
      )}
    </section>
  );
}

function Figures({ sized, step }: { sized: Sized; step: Step }) {
  const layout = useLayout();
  const spec = useMemo(() => CHARTS[step]?.(sized), [sized, step]);
  const { locations, totals } = sized.result;
  return (
    <>
      {spec ? (
        <Chart spec={spec} />
      ) : (
        step === "locations" && <p className={layout.note}>No location can be sized yet.</p>
      )}
      {STEP_COLUMNS[step]?.map((table) => (
        <LocationTable key={table.title} {...table} locations={locations} />
      ))}
      {step === "logon" && sized.site.inputs.groupsSpanLocations && totals.spannedVerdict && (
        <p className={layout.note}>
          Summed over the zones that share Delivery Groups: {percent(totals.spannedLoad)}{" "}
          <Verdict verdict={totals.spannedVerdict} />
        </p>
      )}
    </>
  );
}
