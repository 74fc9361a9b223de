import { COST_BASES, kindNamed } from "../../../src/site/kinds";
import type { Wizard } from "../../state/use-wizard";
import { Fold } from "../../ui/Fold";
import { cellsToShow, RowCard, RowSettings } from "../design/editors/RowCard";

const table = "costs";

interface CostLineProps {
  wizard: Wizard;
  row: number;
  isNew: boolean;
}

/** What a cost line is called and counted by, folded away beneath its price. */
export function CostLine({ wizard, row, isNew }: CostLineProps) {
  const { per, only } = wizard.draft[table][row]?.entries ?? {};
  const base = kindNamed(COST_BASES, per);
  const mustShow = cellsToShow(wizard, table).some(
    (cell) => cell.row === row && cell.field !== "price",
  );
  const fields = {
    per: undefined,
    when: "Paid once, it is charged again only on a rise in its quantity.",
    ...((only || base?.byHostModel || base?.byGroup) && { only: undefined }),
  };
  return (
    <Fold
      small
      title={only ? `Only for ${only}. Change or remove` : "Change or remove"}
      startsOpen={isNew}
      staysOpen={mustShow}
    >
      <RowCard {...{ wizard, table, row }}>
        <RowSettings {...{ wizard, table, row, fields }} />
      </RowCard>
    </Fold>
  );
}
