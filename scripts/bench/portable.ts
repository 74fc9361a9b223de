import assert from "node:assert/strict";
import { NAMESPACE } from "../../functions/catalogue";
import { workingTable } from "../../src/workbook/blocks";
import { readColumn } from "../../src/workbook/evaluation";
import { evaluate } from "../../src/workbook/excelts/evaluate";
import { text } from "../../src/workbook/formula";
import { layOut } from "../../src/workbook/layout";
import { call, listOf } from "../../src/workbook/quantities";
import { withoutAddin } from "../../workbook-templates/source/build/portable-edition";
import { rangeCall } from "./functions";
import { assertSameAnswers, inputsOf, VERSION, type Column, type Inputs } from "./launch-times";
import { medians, shown, timing, type Finding } from "./measure";

const ROWS = 100_000;
/** Each is some twenty formulas, so 100,000 would take the engine minutes. */
const PORTABLE_ROWS = 500;

/** A sheet of launch times, as the portable edition would write it. */
function portablePlan({ users, rttMs, concurrency }: Inputs) {
  const rows = listOf("Calls", [...users.keys()]);
  const column = (label: string, cells: Column) =>
    rows.values(label, (row) => cells[row]?.[0] ?? 0);
  const model = {
    users: column("Users", users),
    rttMs: column("RTT", rttMs),
    concurrency: column("Concurrency", concurrency),
    time: rows.each(
      "Time",
      call("BROKER_TIME_TO_LAUNCH", "[users]", "[rttMs]", "[concurrency]", text(VERSION)),
    ),
  };
  const blocks = [workingTable(Object.keys(model))];
  const sheets = [{ name: "Calls", tabColor: "#000000", columnWidths: [12, 12, 12, 12], blocks }];
  const blueprint = withoutAddin({ title: "Launch times", model, sheets });
  return layOut(blueprint, { sizes: {}, namespace: NAMESPACE });
}

export async function againstPortableFormulas(): Promise<Finding[]> {
  const built = rangeCall();
  const [many, few] = [inputsOf(ROWS), inputsOf(PORTABLE_ROWS)];
  const plan = portablePlan(few);
  const times = plan.homes.get("time");
  assert(times);
  assertSameAnswers(
    readColumn(evaluate(plan, {}), times).map((time) => [time]),
    few,
  );

  const ms = await medians(
    { built: timing(() => built(many)), portable: timing(() => evaluate(plan, {})) },
    { warmUps: 2, rounds: 5 },
  );
  const [builtUs, portableUs] = [(ms.built * 1000) / ROWS, (ms.portable * 1000) / PORTABLE_ROWS];
  return [
    {
      work: "One call over 100,000 rows, per row",
      figure: `${shown(builtUs)} µs (${shown(portableUs / builtUs)}× the speed)`,
      baseline: `portable formulas in excelts, ${PORTABLE_ROWS} rows, parsing included: ${shown(portableUs)} µs`,
      target: "at least 20× the speed",
      cost: builtUs,
      limit: portableUs / 20,
    },
  ];
}
