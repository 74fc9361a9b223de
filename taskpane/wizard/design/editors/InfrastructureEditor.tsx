import {
  DEFAULT_INFRASTRUCTURE,
  newServer,
  type Server,
} from "../../../../src/site/tables/infrastructure";
import { nameOf, titleOfRow, type Draft } from "../../../state/draft";
import { withRow } from "../../../state/edits";
import type { Wizard } from "../../../state/use-wizard";
import { Fold } from "../../../ui/Fold";
import { useLayout } from "../../../ui/layout";
import { entryProps } from "../../fields/entry-props";
import { Setting } from "../../fields/Setting";
import { AddButtons } from "./AddButtons";
import { RowCard, RowDetails } from "./RowCard";
import { freeName } from "./rows";
import { describeServer } from "./summaries";

const table = "infrastructure";

const DETAILS = {
  per: "Each location with servers, each site with a database, or once in the whole design.",
  minimum: undefined,
  usersPerServer: "With a limit on users or VMs, one spare server is added.",
  vmsPerServer: undefined,
  vcpus: undefined,
  ramGb: undefined,
};

const withServer = (draft: Draft, preset: Server) =>
  withRow(draft, table, { ...preset, name: freeName(draft, table, preset.name) });

/** The price of each host and server in one list, with the servers themselves folded away. */
export function InfrastructureEditor({ wizard }: { wizard: Wizard }) {
  const { draft, invalid, wanted } = wizard;
  const layout = useLayout();
  const names = draft.infrastructure.map(nameOf);
  const removed = DEFAULT_INFRASTRUCTURE.filter(({ name }) => !names.includes(name));
  const mustShow = [...invalid, wanted].some(
    (place) => place && "table" in place && place.table === table && place.field !== "price",
  );
  const prices = (of: "hostModels" | typeof table, suffix = "") =>
    draft[of].map((each, row) => (
      <Setting
        key={each.id}
        {...entryProps(wizard, { table: of, row, field: "price" })}
        label={titleOfRow(draft, of, each) + suffix}
      />
    ));

  return (
    <section className={layout.stack}>
      <div>
        <h2 className={layout.heading}>Price of each host and server</h2>
        <p className={layout.note}>
          Prices are optional. A total needs all of its prices, so enter 0 for what costs nothing.
        </p>
      </div>
      {prices("hostModels", " host")}
      {prices(table)}
      <Fold
        title={`Infrastructure servers (${names.length})`}
        detail="Add, remove or resize them. The defaults are assumptions."
        staysOpen={mustShow}
      >
        {draft.infrastructure.map(({ id, entries }, row) => (
          <RowCard key={id} {...{ wizard, table, row }}>
            <RowDetails
              {...{ wizard, table, row }}
              summary={describeServer(entries)}
              fields={DETAILS}
            />
          </RowCard>
        ))}
        <AddButtons
          wizard={wizard}
          table={table}
          presets={[newServer({ name: "New server" }), ...removed]}
          add={withServer}
        />
      </Fold>
    </section>
  );
}
