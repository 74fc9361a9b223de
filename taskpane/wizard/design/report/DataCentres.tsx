import type { ReactNode } from "react";
import type {
  LocationResult,
  SizingResult,
} from "../../../../workbook-templates/source/sizing-result";
import { Fold } from "../../../ui/Fold";
import { counted, fixed } from "../../../ui/format";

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
          detail={describeSize(location)}
          startsOpen={!folded && dataCentres.length <= MAX_UNFOLDED}
        >
          {children(location.name)}
        </Fold>
      ))}
    </div>
  );
}

function describeSize({ hosts, controllers, servedUsers, designUsers }: LocationResult): string {
  const [served, all] = [Math.round(servedUsers ?? 0), Math.round(designUsers ?? 0)];
  if (all === 0) return `${counted(controllers ?? 0, "controller")}, and no users or hosts.`;
  const standby = all > served ? `, or ${fixed(all)} after a failover` : "";
  return `${counted(hosts ?? 0, "host")} and ${counted(controllers ?? 0, "controller")} for ${counted(served, "user")}${standby}.`;
}
