import type { Sized } from "../../state/engine/use-answer";
import { Fold } from "../../ui/Fold";
import { LazyDiagram } from "./LazyDiagram";
import { Pools } from "./report/Pools";
import { Cost } from "./report/Cost";
import { DataCentres } from "./report/DataCentres";
import { Failover } from "./report/Failover";
import { Order } from "./report/Order";
import { hasPrices } from "./report/order-totals";

/** The cost and the diagram, then for each data centre what happens when it is lost and what to buy. */
export function DesignReport({ sized }: { sized: Sized }) {
  const { result } = sized;
  return (
    <>
      {hasPrices(result) && <Cost sized={sized} />}
      <LazyDiagram sized={sized} />
      <DataCentres result={result}>
        {(name) => {
          const loss = result.failover?.find(({ lost }) => lost === name);
          return (
            <>
              {loss && <Failover loss={loss} />}
              <Pools result={result} location={name} />
              <Fold small title={`What to buy for ${name}`}>
                <Order sized={sized} location={name} />
              </Fold>
            </>
          );
        }}
      </DataCentres>
    </>
  );
}
