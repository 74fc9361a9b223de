import { memo, type ReactNode } from "react";
import { HIGHEST_RTT_MS } from "../../../src/curves/broker";
import type { LocationResult } from "../../../workbook-templates/source/sizing-result";
import { fixed, percent, rounded } from "../../ui/format";
import { useLayout } from "../../ui/layout";
import { Table } from "../../ui/Table";
import type { Step } from "../../state/steps";
import { Verdict } from "../../ui/Verdict";

interface Column {
  title: string;
  /** The column is left out where no location has such a figure. */
  key: keyof LocationResult;
  show: (location: LocationResult) => ReactNode;
}

type KeyOf<Value> = {
  [Key in keyof LocationResult]-?: LocationResult[Key] extends Value | null | undefined
    ? Key
    : never;
}[keyof LocationResult];

const figure = (title: string, key: KeyOf<number>, format = rounded): Column => ({
  title,
  key,
  show: (location) => format(location[key]),
});

const verdict = (title: string, key: KeyOf<string>): Column => ({
  title,
  key,
  show: (location) => <Verdict verdict={location[key]} />,
});

/** As the sheets show it: Citrix advises staying below the last RTT that was measured. */
const rttLimit: typeof rounded = (rttMs) =>
  rttMs === HIGHEST_RTT_MS ? `< ${rttMs}` : fixed(rttMs && Math.floor(rttMs));

interface Layout {
  title: string;
  columns: Column[];
}

export const STEP_COLUMNS: Partial<Record<Step, Layout[]>> = {
  logon: [
    {
      title: "Logon storm",
      columns: [figure("Load", "load", percent), verdict("Verdict", "verdict")],
    },
    {
      title: "Logons on the hosts",
      columns: [figure("A minute, on each", "logonsPerHost")],
    },
    {
      title: "Headroom",
      columns: [
        figure("Most users", "maxUsers", fixed),
        figure("Highest RTT, ms", "maxRttMs", rttLimit),
        figure("Wait, s", "waitS"),
      ],
    },
  ],
  controllers: [
    {
      title: "Database outage",
      columns: [figure("Load", "outageLoad", percent), verdict("Verdict", "outageVerdict")],
    },
    {
      title: "Controllers",
      columns: [figure("Controllers", "controllers"), figure("Throttle", "throttle")],
    },
  ],
  hosts: [
    {
      title: "Hosts, with spares",
      columns: [
        figure("Per host", "usersPerHost"),
        figure("Hosts", "hosts"),
        figure("VDAs", "vdas"),
      ],
    },
  ],
  storage: [
    {
      title: "Against the array",
      columns: [figure("Peak IOPS", "peakIops", fixed), verdict("Verdict", "arrayVerdict")],
    },
    { title: "Against the cache disk", columns: [verdict("Verdict", "cacheVerdict")] },
  ],
};

export const LocationTable = memo(function LocationTable(
  props: Layout & { locations: LocationResult[] },
) {
  const { title } = props;
  // An office has no servers, so its figures are in its parent's.
  const locations = props.locations.filter(({ topology }) => topology !== "Office");
  const layout = useLayout();
  const columns = props.columns.filter(({ key }) => locations.some((each) => each[key] != null));
  if (columns.length === 0) return null;
  return (
    <div>
      <h2 className={layout.heading}>{title}</h2>
      <Table
        label={title}
        header={["Location", ...columns.map((column) => column.title)]}
        rows={locations.map((location) => [
          location.name || "No name",
          ...columns.map(({ show }) => show(location)),
        ])}
      />
    </div>
  );
});
