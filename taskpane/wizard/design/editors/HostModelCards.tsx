import { HOST_MODEL_PRESETS, type HostModel } from "../../../../src/site/tables/host-models";
import { nameOf, type Draft } from "../../../state/draft";
import { withRow } from "../../../state/edits";
import type { Wizard } from "../../../state/use-wizard";
import { listed } from "../../../ui/format";
import { useLayout } from "../../../ui/layout";
import { AddButtons } from "./AddButtons";
import { groupsOn } from "./group-edits";
import { RowCard, RowDetails } from "./RowCard";
import { freeName } from "./rows";
import { describeHostModel } from "./summaries";

const table = "hostModels";

const DETAILS = {
  cpu: "These five have a published density. Any other takes their median per core, as an estimate.",
  cores: "Physical cores, over all sockets.",
  ramGb: undefined,
  gpus: undefined,
  gpuGb: undefined,
  price: undefined,
};

const withHostModel = (draft: Draft, preset: HostModel) =>
  withRow(draft, table, { ...preset, name: freeName(draft, table, preset.name) });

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
        const groups = listed(groupsOn(draft, model).map(nameOf));
        const isNeeded = draft.hostModels.length === 1;
        return (
          <RowCard key={model.id} {...{ wizard, table, row, isNeeded }}>
            <p className={layout.note}>
              {groups
                ? `Carries ${groups}.`
                : "No group runs on it: choose it in a group's details."}
            </p>
            <RowDetails
              {...{ wizard, table, row }}
              summary={describeHostModel(model.entries)}
              fields={DETAILS}
            />
          </RowCard>
        );
      })}
      <AddButtons wizard={wizard} table={table} presets={HOST_MODEL_PRESETS} add={withHostModel} />
    </section>
  );
}
