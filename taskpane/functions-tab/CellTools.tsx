import { Button, mergeClasses } from "@fluentui/react-components";
import { useEffect, useState } from "react";
import { errorCodeOf, type ResultCell } from "../../functions/adapter/cells";
import { callRows } from "../../functions/call";
import { CATALOGUE, NAMESPACE, type Example } from "../../functions/catalogue";
import { exampleFormula } from "../../functions/formula-text";
import { readable } from "../../src/readable";
import { Refusal } from "../../src/refusal";
import type { ExplainedCell, FoundCall } from "../excel/cell-outcomes";
import type { ExcelPort } from "../excel/port";
import { useLayout } from "../ui/layout";
import { Message } from "../ui/Message";
import { Terms } from "../ui/Terms";
import { useTask, type Outcome } from "../ui/use-task";
import { Formula } from "./Formula";
import { describePart, describeRepair } from "./messages";

export function CellTools({ port }: { port: ExcelPort }) {
  const layout = useLayout();
  const { run, busy, outcome } = useTask();
  // `edits` counts those made in the workbook, so that an explanation knows when it is out of date.
  const [cell, setCell] = useState<ExplainedCell & { edits: number }>();
  const [edits, setEdits] = useState(0);
  useEffect(() => port.watchEdits(() => setEdits((count) => count + 1)), [port]);

  const start = (task: () => Promise<Outcome | undefined>) => () => {
    setCell(undefined);
    return run(task);
  };
  const explain = start(async () => {
    const selected = await port.explainSelection();
    if (selected.calls.length > 0) return void setCell({ ...selected, edits });
    const text = `${selected.address} has no ${NAMESPACE} formula. Select a cell that has one.`;
    return { intent: "info", text };
  });
  const repair = start(async () => describeRepair(await port.repairFormulas()));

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
      {/* Explaining may add a name to the workbook, so it is never done again unasked. */}
      {cell && cell.edits !== edits && (
        <Message intent="info" onDismiss={() => setCell(undefined)}>
          The workbook has changed since {cell.address} was explained. Select it, and choose Explain
          this cell again.
        </Message>
      )}
      {cell?.edits === edits && (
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

type Term = readonly [term: string, meaning: string];

function explanation(call: FoundCall): Term[] {
  if ("problem" in call) return [["Cannot be explained", call.problem]];
  const declaration = CATALOGUE.find(({ name }) => name === call.name);
  if (!declaration) return [["#NAME?", `There is no function ${NAMESPACE}.${call.name}.`]];
  if (call.name === "MEASUREMENTS") return [["Published figures", declaration.help]];
  // These two name the function that is of interest in their first argument.
  const args = ["BASIS", "EXPLAIN"].includes(call.name) ? call.args : [call.name, ...call.args];
  const terms = callRows("EXPLAIN", ...args).map(([term, meaning]): Term =>
    term instanceof Refusal ? [errorCodeOf(term), term.reason] : [text(term), text(meaning)],
  );
  if (!call.part) return terms;
  // The arguments of one result are single values.
  const singleCall = exampleFormula(call, { args: call.args as Example["args"] });
  return [["Explained", describePart(call.part)], ["Same as", singleCall], ...terms];
}

function text(cell: ResultCell = ""): string {
  if (cell instanceof Refusal) return `${errorCodeOf(cell)} ${cell.reason}`;
  return typeof cell === "number" ? readable(cell) : String(cell);
}
