import type { StepProps } from "../../state/use-wizard";
import { Fold } from "../../ui/Fold";
import { useLayout } from "../../ui/layout";
import { GroupCards } from "../design/editors/GroupCards";
import { HostModelCards } from "../design/editors/HostModelCards";
import { OwnedHostCards } from "../design/editors/OwnedHostCards";
import { placesToShow } from "../design/editors/RowCard";
import { InputSettings } from "../fields/InputSettings";
import { ImportButton } from "./ImportButton";

export function GroupsStep({ wizard, onOpen }: StepProps) {
  const mustShow = placesToShow(wizard).some((place) => "input" in place);
  const layout = useLayout();
  return (
    <div className={layout.sections}>
      <GroupCards wizard={wizard} />
      <HostModelCards wizard={wizard} />
      <div>
        <Fold
          title="For every host"
          detail="Antivirus, spares and reserved RAM."
          staysOpen={mustShow}
        >
          <InputSettings wizard={wizard} step="hosts" />
        </Fold>
        <OwnedHostCards wizard={wizard} />
      </div>
      <div className={layout.apart}>
        <p className={layout.note}>An RVTools export fills a host model and a group's VM size.</p>
        <ImportButton onOpen={onOpen} />
      </div>
    </div>
  );
}
