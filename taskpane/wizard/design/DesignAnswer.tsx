import type { ReactNode } from "react";
import type { SizingResult } from "../../../workbook-templates/source/sizing-result";
import type { Sized } from "../../state/engine/use-answer";
import type { Step } from "../../state/steps";
import { fixed } from "../../ui/format";
import { useLayout } from "../../ui/layout";
import { Table } from "../../ui/Table";
import { LazyDiagram } from "./LazyDiagram";
import { Pools } from "./report/Pools";
import { Cost } from "./report/Cost";
import { DataCentres, dataCentresOf } from "./report/DataCentres";
import { Failover } from "./report/Failover";
import { Order } from "./report/Order";

interface DesignAnswerProps {
  sized: Sized;
  step: Step;
  /** The step's figures in the other templates, for the steps that a design shares with them. */
  children?: ReactNode;
}

export function DesignAnswer({ sized, step, children }: DesignAnswerProps) {
  const layout = useLayout();
  const { result } = sized;
  if (step === "locations") return <LazyDiagram sized={sized} />;
  if (dataCentresOf(result).length === 0) {
    // Failed checks are listed above this.
    const isExplained = result.problems.length > 0;
    return !isExplained && <p className={layout.note}>No location can be sized yet.</p>;
  }
  switch (step) {
    case "hosts":
      return (
        <div className={layout.stack}>
          <DataCentres result={result}>
            {(name) => <Pools result={result} location={name} />}
          </DataCentres>
          <p className={layout.note}>
            Users include those who may fail over. Groups on one host model share its hosts.
          </p>
        </div>
      );
    case "prices":
      return (
        <>
          <Cost sized={sized} />
          <DataCentres result={result} folded>
            {(name) => <Order sized={sized} location={name} />}
          </DataCentres>
        </>
      );
    case "storage":
      return (
        <>
          <Capacity result={result} />
          {children}
        </>
      );
    case "controllers":
      return (
        <>
          {children}
          <Losses result={result} />
        </>
      );
    default:
      return children;
  }
}

function Capacity({ result }: { result: SizingResult }) {
  return (
    <div>
      <h2 className={useLayout().heading}>Usable storage, TB</h2>
      <Table
        label="Usable storage, TB"
        header={["Location", "VMs", "Profiles"]}
        rows={dataCentresOf(result).map(({ name, vmStorageTb, profileStorageTb }) => [
          name,
          fixed(vmStorageTb, 1),
          fixed(profileStorageTb, 1),
        ])}
      />
    </div>
  );
}

function Losses({ result }: { result: SizingResult }) {
  const layout = useLayout();
  const losses = result.failover?.filter(({ to }) => to) ?? [];
  if (losses.length === 0) return null;
  return (
    <div className={layout.stack}>
      <h2 className={layout.heading}>Failover</h2>
      {losses.map((loss) => (
        <Failover key={loss.lost} loss={loss} />
      ))}
    </div>
  );
}
