import { Button } from "@fluentui/react-components";
import { Add16Regular } from "@fluentui/react-icons/svg/add";
import { flushSync } from "react-dom";
import { INPUT_TABLES, type TableId } from "../../../../src/site/input-tables";
import { idOf } from "../../../state/cell-ids";
import type { Draft } from "../../../state/draft";
import type { Wizard } from "../../../state/use-wizard";
import { useLayout } from "../../../ui/layout";
import { withNewRow } from "./rows";

interface AddButtonsProps<Preset> {
  wizard: Wizard;
  table: TableId;
  presets: Preset[];
  /** For a row that needs more than a free name. */
  add?: (draft: Draft, preset: Preset) => Draft;
}

/** A button for each preset. The new row's name is selected, ready to be typed over. */
export function AddButtons<Preset extends { name: string }>(props: AddButtonsProps<Preset>) {
  const { wizard, table, presets, add } = props;
  const layout = useLayout();
  const { title, noun, maxRows } = INPUT_TABLES[table];
  const row = wizard.draft[table].length;
  if (row >= maxRows) {
    return (
      <p className={layout.note}>
        {title}: a design holds up to {maxRows}.
      </p>
    );
  }

  function addRow(preset: Preset) {
    const change = (draft: Draft) => (add ? add(draft, preset) : withNewRow(draft, table, preset));
    flushSync(() => wizard.dispatch({ type: "edit", change, text: `Added ${preset.name}.` }));
    const name = document.getElementById(idOf({ table, row, field: "name" }));
    name?.focus();
    if (name instanceof HTMLInputElement) name.select();
  }
  return (
    <div role="group" aria-label={`Add a ${noun}`} className={layout.row}>
      {presets.map((preset) => (
        <Button
          key={preset.name}
          size="small"
          icon={<Add16Regular />}
          aria-label={`Add ${noun}: ${preset.name}`}
          onClick={() => addRow(preset)}
        >
          {preset.name}
        </Button>
      ))}
    </div>
  );
}
