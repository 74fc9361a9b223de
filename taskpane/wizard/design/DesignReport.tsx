import {
  billTable,
  chargeTable,
  costTable,
  hasPrices,
  orderTable,
  priceNotes,
  yearTable,
} from "../../../sizing/report/cost";
import {
  failoverTable,
  groupTable,
  latencyTable,
  poolTable,
} from "../../../sizing/report/locations";
import type { Sized } from "../../state/engine/use-answer";
import { Blocks } from "../../ui/Blocks";
import { Fold } from "../../ui/Fold";
import { useLayout } from "../../ui/layout";
import { DataCentres } from "./DataCentres";
import { LazyDiagram } from "./LazyDiagram";

/** The cost and the diagram, then for each data centre what happens when it is lost and what to buy. */
export function DesignReport({ sized }: { sized: Sized }) {
  const { result } = sized;
  const tables = [yearTable(sized), chargeTable(sized), billTable(sized), latencyTable(result)];
  return (
    <>
      <div className={useLayout().stack}>
        <Blocks blocks={[hasPrices(result) ? costTable(sized) : undefined, ...priceNotes(sized)]} />
      </div>
      <LazyDiagram sized={sized} />
      <DataCentres result={result}>
        {(name) => (
          <>
            <Blocks
              blocks={[failoverTable, poolTable, groupTable].map((table) => table(result, name))}
            />
            <Fold small title={`What to buy for ${name}`}>
              <Blocks blocks={[orderTable(sized, name)]} />
            </Fold>
          </>
        )}
      </DataCentres>
      <div>
        {tables.map(
          (table, index) =>
            table && (
              <Fold key={index} title={table.title}>
                <Blocks blocks={[table]} />
              </Fold>
            ),
        )}
      </div>
    </>
  );
}
