import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { LocationGrid } from "../locations/LocationGrid";
import { useLayout } from "../../ui/layout";
import { Lazy, lazyPart } from "../../ui/Lazy";
import { columnsOf } from "../../state/steps";
import type { StepProps } from "../../state/use-wizard";
import { ExampleButton } from "./ExampleButton";
import { ImportButton } from "./ImportButton";

const RoleSetter = lazyPart(async () => (await import("../design/editors/RoleSetter")).RoleSetter);

const RTT_TO_DATABASE =
  "RTT is the round trip from a Delivery Controller there to the site database, not from a user to a desktop.";
const RTT_TO_PARENT =
  "RTT is the round trip in ms to the parent: from an office to its servers, from a zone to its database, and from a separate site to the primary. An office's may be blank. A data centre with no users of its own has 0 users.";

const useStyles = makeStyles({
  invitation: {
    padding: "8px",
    border: `1px dashed ${tokens.colorBrandStroke1}`,
    borderRadius: tokens.borderRadiusLarge,
    textAlign: "center",
  },
});

export function LocationsStep({ wizard, onOpen }: StepProps) {
  const [styles, layout] = [useStyles(), useLayout()];
  const { template, site } = wizard;
  const columns = columnsOf(template, "locations");
  const hasRoles = columns.includes("role");
  return (
    <div className={layout.stack}>
      <div className={layout.row}>
        <ImportButton onOpen={onOpen} />
        <ExampleButton wizard={wizard} />
      </div>
      {hasRoles && site.locations.length > 1 && (
        <Lazy>
          <RoleSetter wizard={wizard} />
        </Lazy>
      )}
      <LocationGrid wizard={wizard} />
      {site.locations.length === 0 && (
        <p className={mergeClasses(layout.note, styles.invitation)}>
          Or <b>paste a list</b> or <b>drop a file</b> here.
        </p>
      )}
      <p className={layout.note}>
        Count concurrent users, and leave blank what you do not know yet.
        {columns.includes("rttMs") && ` ${hasRoles ? RTT_TO_PARENT : RTT_TO_DATABASE}`}
      </p>
    </div>
  );
}
