import type { ReactNode } from "react";
import { dataCentresOf, sizeInWords } from "../../../sizing/report/locations";
import type { SizingResult } from "../../../workbook-templates/source/sizing-result";
import { Fold } from "../../ui/Fold";

/** More than these would push the rest of the page out of sight. */
const MAX_UNFOLDED = 3;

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
          detail={sizeInWords(result, location)}
          startsOpen={!folded && dataCentres.length <= MAX_UNFOLDED}
        >
          {children(location.name)}
        </Fold>
      ))}
    </div>
  );
}
