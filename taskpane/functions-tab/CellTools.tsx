import { Button, mergeClasses } from "@fluentui/react-components";
import { useState } from "react";
import { errorCodeOf, type ResultCell } from "../../functions/adapter/cells";
import { callRows } from "../../functions/call";
import { NAMESPACE } from "../../functions/catalogue";
import { readable } from "../../src/readable";
import { Refusal } from "../../src/refusal";
import type { ExcelPort, ExplainedCell, FoundCall } from "../excel/port";
import { counted } from "../ui/format";
import { useLayout } from "../ui/layout";
import { Message } from "../ui/Message";
import { Terms } from "../ui/Terms";
import { succeeded, useTask, type Outcome } from "../ui/use-task";
import { Formula } from "./Formula";

export function CellTools({ port }: { port: ExcelPort }) {
  const layout = useLayout();
  const { run, busy, outcome } = useTask();
  const [cell, setCell] = useState<ExplainedCell>();

  const start = (task: () => Promise<Outcome | undefined>) => () => {
    setCell(undefined);
    return run(task);
  };
  const explain = start(async () => {
    const selected = await port.explainSelection();
    if (selected.calls.length > 0) return void setCell(selected);
    const text = `${selected.address} has no ${NAMESPACE} formula. Select a cell that has one.`;
    return { intent: "info", text };
  });
  const repair = start(async () => {
    const repaired = await port.repairFormulas();
    return succeeded(
      repaired === 0
        ? "No formula needs repair."
        : `Entered ${counted(repaired, "formula")} again.`,
    );
  });

  return (
    <>
      <div className={layout.row}>
        <Button size="small" disabledFocusable={busy} onClick={explain}>
          Explain this cell
        </Button>
        <Button
          size="small"
          title={`Enters again each ${NAMESPACE} formula that shows #NAME? or _xldudf_`}
          disabledFocusable={busy}
          onClick={repair}
        >
          Repair formulas
        </Button>
      </div>
      {outcome && <Message intent={outcome.intent}>{outcome.text}</Message>}
      {cell && (
        <section aria-label="Explanation" className={mergeClasses(layout.card, layout.stack)}>
          <h2 className={layout.heading}>{cell.address}</h2>
          {cell.calls.map((call, index) => (
            <div key={index} className={layout.stack}>
              <Formula text={call.text} />
              <Terms terms={explanation(call)} />
            </div>
          ))}
          <div className={layout.row}>
            <Button size="small" onClick={() => setCell(undefined)}>
              Close
            </Button>
          </div>
        </section>
      )}
    </>
  );
}

function explanation(call: FoundCall): (readonly [string, string])[] {
  if ("problem" in call) return [["Cannot be explained", call.problem]];
  // These two name the function that is of interest in their first argument.
  const args = ["BASIS", "EXPLAIN"].includes(call.name) ? call.args : [call.name, ...call.args];
  return callRows("EXPLAIN", ...args).map(([term, meaning]) =>
    term instanceof Refusal ? [errorCodeOf(term), term.reason] : [text(term), text(meaning)],
  );
}

function text(cell: ResultCell = ""): string {
  if (cell instanceof Refusal) return `${errorCodeOf(cell)} ${cell.reason}`;
  return typeof cell === "number" ? readable(cell) : String(cell);
}
