import { Fragment, useMemo } from "react";
import type { DesignRange, DriverEnd, Range } from "../../sizing/range/result";
import { roughly } from "../../src/readable";
import { Chart } from "../ui/charts/Chart";
import { Fold } from "../ui/Fold";
import { fixed } from "../ui/format";
import { useLayout } from "../ui/layout";
import { Message } from "../ui/Message";
import { Table } from "../ui/Table";
import { Verdict } from "../ui/Verdict";
import { costRanges, tornado } from "./range-charts";

interface RangeViewProps {
  range: Range;
  /** The name of the design that is being worked on. */
  current?: string;
  /** Why an option is left out. */
  problems: string[];
}

export function RangeView({
  range: { designs, choice, basis },
  current,
  problems,
}: RangeViewProps) {
  const layout = useLayout();
  const own = designs.find(({ name }) => name === current);
  const others = designs.filter((design) => design !== own);
  const chart = useMemo(() => costRanges(designs), [designs]);
  return (
    <>
      {own && <OwnRange design={own} />}
      {others.length > 0 && <h2 className={layout.heading}>Against the options</h2>}
      {choice.length > 0 && <p>{choice.join(" ")}</p>}
      {chart && <Chart spec={chart} />}
      {others.map(({ name, words: { hosts, cost, failure, needs } }) => (
        <Fragment key={name}>
          <h3 className={layout.subheading}>{name}</h3>
          <p className={layout.note}>{[hosts, cost, failure, needs].filter(Boolean).join(" ")}</p>
        </Fragment>
      ))}
      <p className={layout.note}>{[...problems, ...basis].join(" ")}</p>
    </>
  );
}

function OwnRange({ design }: { design: DesignRange }) {
  const { hosts, cost, failure, measureFirst, needs } = design.words;
  const chart = useMemo(() => tornado(design), [design]);
  return (
    <>
      {hosts && <p>{hosts}</p>}
      {cost && <p>{cost}</p>}
      {needs && <Message intent="info">{needs}</Message>}
      {failure && <Message intent="warning">{failure}</Message>}
      {chart && <Chart spec={chart} />}
      {measureFirst && <p>{measureFirst}</p>}
      {design.drivers.length > 0 && (
        <Fold small title="Hosts, cost and verdict at each end">
          <Ends design={design} />
        </Fold>
      )}
    </>
  );
}

function Ends({ design: { drivers, entered } }: { design: DesignRange }) {
  const isPriced = entered?.cost != null;
  const row = (label: string, { setting, hosts, cost, verdict }: DriverEnd) => [
    <>
      <div>
        {label}: {setting}
      </div>
      <Verdict verdict={verdict} />
    </>,
    fixed(hosts),
    ...(isPriced ? [cost === null ? fixed(cost) : roughly(cost)] : []),
  ];
  return (
    <Table
      label="Each end of each range"
      header={["Unknown", "Hosts", ...(isPriced ? ["Cost"] : [])]}
      rows={drivers.flatMap(({ label, low, high }) => [row(label, low), row(label, high)])}
    />
  );
}
