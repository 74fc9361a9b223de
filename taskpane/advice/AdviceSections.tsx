import { useMemo, type ReactNode } from "react";
import { ADVISED_TEMPLATE, NEEDS_SITE_DESIGN } from "../../sizing/advice";
import type { Improvement } from "../../sizing/improve/suggestion";
import type { Design, NamedDesign } from "../../sizing/options/design";
import { lineUp } from "../../sizing/options/line-up";
import type { Range } from "../../sizing/range/result";
import { rangeInputsOf, UNKNOWN_IDS, unknownsOf } from "../../sizing/range/unknowns";
import type { InputName } from "../../src/site/site-inputs";
import type { Wizard } from "../state/use-wizard";
import { Fold } from "../ui/Fold";
import { lazyPart } from "../ui/Lazy";
import { useLayout } from "../ui/layout";
import { JobPanel } from "./JobPanel";
import { useLongJob, type Ask } from "./use-long-job";

const Suggestions = lazyPart(async () => (await import("./Suggestions")).Suggestions);
const RangeView = lazyPart(async () => (await import("./RangeView")).RangeView);

const askImprove: Ask<Design, Improvement> = (jobs, ...args) => jobs.improve(...args);
const askRange: Ask<NamedDesign[], Range> = (jobs, ...args) => jobs.range(...args);

interface AdviceProps {
  wizard: Wizard;
  /** The wizard's controls for some inputs. */
  settingsOf: (inputs: InputName[]) => ReactNode;
}

/** The jobs are held outside the folds, so that closing one neither cancels nor forgets its job. */
export function AdviceSections({ wizard, settingsOf }: AdviceProps) {
  const { template, site, invalid, options } = wizard;
  const layout = useLayout();
  const isAdvised = template === ADVISED_TEMPLATE;
  const canSize = isAdvised && invalid.length === 0 && site.locations.length > 0;
  const current = useMemo(
    () => (canSize ? { template, site } : undefined),
    [canSize, template, site],
  );
  const lined = useMemo(() => current && lineUp(options, current), [options, current]);
  const improving = useLongJob(askImprove, current);
  const ranging = useLongJob(askRange, lined?.designs);

  if (!isAdvised) {
    return (
      <Fold title="Find a cheaper design, and how sure it is">
        <p className={layout.note}>{NEEDS_SITE_DESIGN}</p>
      </Fold>
    );
  }
  const toCorrect = UNKNOWN_IDS.filter((id) =>
    invalid.some(
      (place) => "input" in place && rangeInputsOf(id).some((each) => each === place.input),
    ),
  );
  const unknowns = [...new Set([...unknownsOf(site), ...toCorrect])];
  return (
    <>
      <Fold title="Find a cheaper design" detail="Try every group on every host model.">
        <JobPanel
          job={improving}
          label="Cheaper designs"
          action="Search"
          lead="It uses only the host models that you have priced, and makes no verdict worse."
        >
          {(improvement) => <Suggestions wizard={wizard} improvement={improvement} />}
        </JobPanel>
      </Fold>
      <Fold
        title="How sure is this?"
        detail="The likely range, and what to measure first."
        staysOpen={toCorrect.length > 0}
      >
        <JobPanel
          job={ranging}
          label="Likely range"
          action="Work out the range"
          lead={`It sizes the design${options.length > 0 ? " and each option" : ""} many times, varying what nobody has measured yet.`}
        >
          {(range) => (
            <RangeView
              range={range}
              current={lined?.designs.find(({ isCurrent }) => isCurrent)?.name}
              problems={lined?.problems ?? []}
            />
          )}
        </JobPanel>
        <Fold small title="Change the ranges" staysOpen={toCorrect.length > 0}>
          <p className={layout.note}>A range marked × multiplies the figure that you entered.</p>
          {settingsOf(unknowns.flatMap(rangeInputsOf))}
        </Fold>
      </Fold>
    </>
  );
}
