import { InputSettings } from "../fields/InputSettings";
import { useLayout } from "../ui/layout";
import type { Step } from "../wizard/steps";
import type { StepProps } from "../wizard/use-wizard";
import { ImportButton } from "./ImportButton";

/** The steps that a customer's file can fill, and the files that do. */
const IMPORT_HINTS: Partial<Record<Step, string>> = {
  logon: "A logon history fills share and peak factor.",
  controllers: "A Performance Monitor log fits the calibration.",
  storage: "Performance Monitor and Iometer files fill IOPS.",
};

export function InputsStep({ wizard, onImport }: StepProps) {
  const layout = useLayout();
  const hint = IMPORT_HINTS[wizard.step];
  return (
    <div className={layout.sections}>
      <InputSettings wizard={wizard} step={wizard.step} />
      {hint && (
        <div className={layout.apart}>
          <p className={layout.note}>{hint}</p>
          <ImportButton onImport={onImport} />
        </div>
      )}
    </div>
  );
}
