import { controlPlaneOf, namesOf } from "../../../../src/site/kinds";
import {
  DEFAULT_INFRASTRUCTURE,
  INFRASTRUCTURE_PRESETS,
  newServer,
} from "../../../../src/site/tables/infrastructure";
import { nameOf, usedRows } from "../../../state/draft";
import type { Wizard } from "../../../state/use-wizard";
import { Fold } from "../../../ui/Fold";
import { listed } from "../../../ui/format";
import { useLayout } from "../../../ui/layout";
import { Setting } from "../../fields/Setting";
import { AddButtons } from "./AddButtons";
import { cellsToShow, RowCard, RowDetails } from "./RowCard";
import { serverPresetOf, withServers } from "./server-presets";
import { describeServer } from "./summaries";

const table = "infrastructure";

const PRESET_FIELD = {
  kind: "choice",
  label: "Infrastructure",
  choices: namesOf(INFRASTRUCTURE_PRESETS),
} as const;

const DETAILS = {
  per: "Each location with servers, each site with a database, or once in the whole design.",
  minimum: undefined,
  standby: "Kept at the failover partner. Not for a set per location.",
  usersPerServer: "With a limit on users or VMs, one spare server is added.",
  vmsPerServer: undefined,
  vcpus: undefined,
  ramGb: undefined,
};

/** The servers beside the controllers: a preset, with each of its rows folded away. */
export function InfrastructureEditor({ wizard }: { wizard: Wizard }) {
  const { draft } = wizard;
  const layout = useLayout();
  const names = draft[table].map(nameOf);
  const removed = DEFAULT_INFRASTRUCTURE.filter(({ name }) => !names.includes(name));
  const { hasOwnBroker } = controlPlaneOf(draft.inputs.controlPlane);
  const fields = hasOwnBroker ? DETAILS : { withDaas: undefined, ...DETAILS };
  const isLeftOut = (row: number) => !hasOwnBroker && draft[table][row]?.entries.withDaas === false;
  return (
    <section className={layout.stack}>
      <Preset wizard={wizard} />
      <Fold
        title={`Infrastructure servers (${names.length})`}
        detail="Add, remove or resize them. The defaults are assumptions."
        staysOpen={cellsToShow(wizard, table).length > 0}
      >
        {draft[table].map(({ id, entries }, row) => (
          <RowCard key={id} {...{ wizard, table, row }}>
            <RowDetails
              {...{ wizard, table, row, fields }}
              summary={isLeftOut(row) ? "Not needed with DaaS" : describeServer(entries)}
            />
          </RowCard>
        ))}
        <AddButtons
          wizard={wizard}
          table={table}
          presets={[newServer({ name: "New server" }), ...removed]}
        />
      </Fold>
    </section>
  );
}

function Preset({ wizard: { draft, dispatch } }: { wizard: Wizard }) {
  const layout = useLayout();
  const current = serverPresetOf(draft);
  const { hasOwnBroker } = controlPlaneOf(draft.inputs.controlPlane);
  const about = hasOwnBroker
    ? current?.about
    : "With DaaS, only the servers that are marked as needed are counted.";

  function choose(name: unknown) {
    const preset = INFRASTRUCTURE_PRESETS.find((each) => each.name === name);
    if (!preset) return;
    const staying = namesOf(preset.servers);
    const gone = usedRows(draft, table)
      .map(nameOf)
      .filter((each) => !staying.includes(each));
    dispatch({
      type: "replace",
      change: (now) => withServers(now, preset.servers),
      text: `The servers are now those of ${preset.name}.${gone.length > 0 ? ` Removed: ${listed(gone)}.` : ""}`,
    });
  }
  return (
    <Setting
      id="preset-of-servers"
      field={current ? PRESET_FIELD : { ...PRESET_FIELD, blank: "own list" }}
      entry={current?.name ?? ""}
      onEnter={choose}
      hint={about && <p className={layout.note}>{about}</p>}
    />
  );
}
