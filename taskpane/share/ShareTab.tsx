import { useLayout } from "../ui/layout";
import type { StepProps } from "../state/use-wizard";
import { HandOver } from "./HandOver";
import { SiteFile } from "./SiteFile";
import { WordReport } from "./WordReport";

export function ShareTab({ wizard, onOpen }: StepProps) {
  const layout = useLayout();
  return (
    <div className={layout.sections}>
      <h1 tabIndex={-1} className={layout.title}>
        Share
      </h1>
      <WordReport wizard={wizard} />
      <HandOver wizard={wizard} />
      <SiteFile wizard={wizard} onOpen={onOpen} />
    </div>
  );
}
