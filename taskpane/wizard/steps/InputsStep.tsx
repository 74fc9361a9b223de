import type { InputName } from "../../../src/site/site-inputs";
import { InputSettings } from "../fields/InputSettings";
import { useLayout } from "../../ui/layout";
import { Lazy, lazyPart } from "../../ui/Lazy";
import { askedInputs, columnsOf, tablesOf } from "../../state/steps";
import type { StepProps } from "../../state/use-wizard";
import { ImportButton } from "./ImportButton";

const LogonStarts = lazyPart(
  async () => (await import("../design/editors/LogonStarts")).LogonStarts,
);

const InfrastructureEditor = lazyPart(
  async () => (await import("../design/editors/InfrastructureEditor")).InfrastructureEditor,
);

/** The inputs that a customer's file can fill, and the files that do. */
const IMPORT_HINTS: [input: InputName, hint: string][] = [
  ["logonShare", "A logon history fills share and peak factor."],
  ["lhcCalibration", "A Performance Monitor log fits the calibration."],
  ["iopsPerUser", "Performance Monitor, Iometer and DiskSpd files fill IOPS."],
  ["arrayIops", "Iometer and DiskSpd results fill the array's IOPS."],
];

export function InputsStep({ wizard, onOpen }: StepProps) {
  const layout = useLayout();
  const asked = askedInputs(wizard.template, wizard.draft, wizard.step);
  const hint = IMPORT_HINTS.find(([input]) => asked.includes(input))?.[1];
  const asksStarts =
    wizard.step === "logon" && columnsOf(wizard.template, "locations").includes("logonStart");
  return (
    <div className={layout.sections}>
      {asksStarts && (
        <Lazy>
          <LogonStarts wizard={wizard} />
        </Lazy>
      )}
      {tablesOf(wizard.template, wizard.step).includes("infrastructure") && (
        <InfrastructureEditor wizard={wizard} />
      )}
      <InputSettings wizard={wizard} step={wizard.step} />
      {hint && (
        <div className={layout.apart}>
          <p className={layout.note}>{hint}</p>
          <ImportButton onOpen={onOpen} />
        </div>
      )}
    </div>
  );
}
