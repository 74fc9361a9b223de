import { HOST_MODEL_PRESETS } from "../../../../src/site/tables/host-models";
import { nameOf } from "../../../state/draft";
import type { Wizard } from "../../../state/use-wizard";
import { listed } from "../../../ui/format";
import { useLayout } from "../../../ui/layout";
import { AddButtons } from "./AddButtons";
import { groupsOn } from "./group-edits";
import { RowCard, RowDetails } from "./RowCard";
import { describeHostModel } from "./summaries";

const table = "hostModels";

const DETAILS = {
  cpu: "These five have a published density. Any other takes their median per core, as an estimate.",
  cores: "Physical cores, over all sockets.",
  ramGb: undefined,
  gpus: undefined,
  gpuGb: undefined,
  minimum: "Hosts in a cluster, however few users it has.",
  management:
    "Controllers and other servers run on one model. With none, they need existing hosts.",
  watts: "For a cost per kWh.",
};

export function HostModelCards({ wizard }: { wizard: Wizard }) {
  const { draft } = wizard;
  const layout = useLayout();
  return (
    <section className={layout.stack}>
      <div>
        <h2 className={layout.heading}>Host models</h2>
        <p className={layout.note}>
          The presets have CPUs with a published density. Their RAM and GPUs are assumptions.
        </p>
      </div>
      {draft.hostModels.map((model, row) => {
        const servers = model.entries.management === true ? ["the servers"] : [];
        const loads = listed([...groupsOn(draft, model).map(nameOf), ...servers]);
        const isNeeded = draft.hostModels.length === 1;
        return (
          <RowCard key={model.id} {...{ wizard, table, row, isNeeded }}>
            <p className={layout.note}>
              {loads ? `Carries ${loads}.` : "No group runs on it: choose it in a group's details."}
            </p>
            <RowDetails
              {...{ wizard, table, row }}
              summary={describeHostModel(model.entries)}
              fields={DETAILS}
            />
          </RowCard>
        );
      })}
      <AddButtons wizard={wizard} table={table} presets={HOST_MODEL_PRESETS} />
    </section>
  );
}
