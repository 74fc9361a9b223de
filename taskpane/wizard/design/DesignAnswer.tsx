import type { ReactNode } from "react";
import { costTable, orderTable, priceNotes, yearTable } from "../../../sizing/report/cost";
import {
  dataCentresOf,
  failoverTable,
  groupTable,
  poolTable,
} from "../../../sizing/report/locations";
import type { SizingResult } from "../../../workbook-templates/source/sizing-result";
import type { Sized } from "../../state/engine/use-answer";
import type { Step } from "../../state/steps";
import { Blocks } from "../../ui/Blocks";
import { Fold } from "../../ui/Fold";
import { fixed } from "../../ui/format";
import { useLayout } from "../../ui/layout";
import { Table } from "../../ui/Table";
import { DataCentres } from "./DataCentres";
import { LazyDiagram } from "./LazyDiagram";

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
            {(name) => <Blocks blocks={[poolTable(result, name), groupTable(result, name)]} />}
          </DataCentres>
          <p className={layout.note}>
            Users include those who may fail over. Groups on one host model share its hosts.
          </p>
        </div>
      );
    case "prices": {
      const years = yearTable(sized);
      return (
        <>
          <div className={layout.stack}>
            <Blocks blocks={[costTable(sized), ...priceNotes(sized)]} />
            {years && (
              <Fold small title="Year by year">
                <Blocks blocks={[years]} />
              </Fold>
            )}
          </div>
          <DataCentres result={result} folded>
            {(name) => <Blocks blocks={[orderTable(sized, name)]} />}
          </DataCentres>
        </>
      );
    }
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
  if (!result.failover?.some(({ to }) => to)) return null;
  return (
    <div className={layout.stack}>
      <h2 className={layout.heading}>Failover</h2>
      <Blocks blocks={[failoverTable(result)]} />
    </div>
  );
}
