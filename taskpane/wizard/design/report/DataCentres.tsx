import type { ReactNode } from "react";
import type {
  LocationResult,
  SizingResult,
} from "../../../../workbook-templates/source/sizing-result";
import { Fold } from "../../../ui/Fold";
import { counted, fixed } from "../../../ui/format";
import { controllerNoun } from "../../answers/controller-noun";

/** More than these would push the rest of the page out of sight. */
const MAX_UNFOLDED = 3;

/** The locations for which there is something to buy. */
export const dataCentresOf = ({ locations }: SizingResult) =>
  locations.filter(({ hosts, controllers }) => (hosts ?? 0) + (controllers ?? 0) > 0);

interface DataCentresProps {
  result: SizingResult;
  folded?: boolean;
  children: (name: string) => ReactNode;
}

/** A section for each data centre, under its name and its size. */
export function DataCentres({ result, folded, children }: DataCentresProps) {
  const dataCentres = dataCentresOf(result);
  return (
    <div>
      {dataCentres.map((location, index) => (
        <Fold
          key={index}
          title={location.name}
          detail={describeSize(location, controllerNoun(result))}
          startsOpen={!folded && dataCentres.length <= MAX_UNFOLDED}
        >
          {children(location.name)}
        </Fold>
      ))}
    </div>
  );
}

function describeSize(location: LocationResult, controller: string): string {
  const { hosts, controllers, servedUsers, designUsers } = location;
  const [served, all] = [Math.round(servedUsers ?? 0), Math.round(designUsers ?? 0)];
  const brokers = counted(controllers ?? 0, controller);
  if (all === 0) return `${counted(hosts ?? 0, "host")} and ${brokers}, with no users.`;
  const capacity = hosts === 0 ? "Rented VMs" : counted(hosts ?? 0, "host");
  const standby = all > served ? `, or ${fixed(all)} after a failover` : "";
  return `${capacity} and ${brokers} for ${counted(served, "user")}${standby}.`;
}
