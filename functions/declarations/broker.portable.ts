import {
  HIGHEST_CONCURRENCY,
  HIGHEST_RTT_MS,
  LOWEST_CONCURRENCY,
  LOWEST_RTT_MS,
} from "../../src/curves/broker";
import { BROKER_GRIDS, type BrokerQuantity } from "../../src/curves/broker-grids";
import { at, isHole } from "../../src/curves/interpolation";
import {
  BROKER_CONCURRENCIES,
  BROKER_RTTS_MS,
  LAUNCHES_PER_TEST,
} from "../../src/measurements/broker";
import type { Model } from "../../src/workbook/blueprint";
import type { Formula } from "../../src/workbook/formula";
import { listOf } from "../../src/workbook/quantities";
import {
  blend,
  entriesAt,
  locate,
  rank,
  readNumber,
  readRelease,
  type PortableAnswer,
  type PortableForm,
  type Step,
} from "../adapter/portable-form";
import { concurrency, rttMs, users } from "./broker-parameters";
import { calibration } from "./common";

const HOLE = "hole";
export const NODES_PER_RTT = BROKER_CONCURRENCIES.length;

const NODES = Object.entries(BROKER_GRIDS).flatMap(([family, grids]) =>
  BROKER_RTTS_MS.flatMap((_, row) =>
    BROKER_CONCURRENCIES.map((_, column) => ({ family, grids, row, column })),
  ),
);
const nodes = listOf("Brokering grids", NODES);
const number = { format: "General" };

export const GRID_LABELS: Record<BrokerQuantity, string> = {
  timeS: "Time for 10,000, s",
  responseS: "Response, s",
  errorRate: "Error rate",
};

const gridColumn = (quantity: BrokerQuantity) =>
  nodes.values(
    GRID_LABELS[quantity],
    ({ grids, row, column }) => {
      const value = at(grids[quantity][row] ?? [], column);
      return isHole(value) ? HOLE : value;
    },
    number,
  );

export const BROKER_TABLES: Model = {
  rttAxis: listOf("RTTs measured", BROKER_RTTS_MS).values("RTT, ms", (each) => each, number),
  concurrencyAxis: listOf("Concurrencies measured", BROKER_CONCURRENCIES).values(
    "Concurrency",
    (each) => each,
    number,
  ),
  grid_family: nodes.values("Brokering", ({ family }) => family),
  grid_rttMs: nodes.values("RTT, ms", ({ row }) => at(BROKER_RTTS_MS, row), number),
  grid_concurrency: nodes.values(
    "Concurrency",
    ({ column }) => at(BROKER_CONCURRENCIES, column),
    number,
  ),
  grid_timeS: gridColumn("timeS"),
  grid_responseS: gridColumn("responseS"),
  grid_errorRate: gridColumn("errorRate"),
  grid_basis: nodes.values(
    "Basis rank",
    ({ grids, row, column }) => rank(grids.basis[row]?.[column] ?? "estimated"),
    number,
  ),
  grid_planning: nodes.values(
    "Planning concurrency",
    ({ grids }) => grids.planningConcurrency,
    number,
  ),
};

/** The column of the grids that a version and a concurrency pick, at any RTT. */
export function brokerColumn(givenConcurrency: Formula, givenVersion: Formula, step: Step) {
  const release = readRelease(givenVersion, step);
  const firstRow = step("First row of its grid", `MATCH(${release.family},[grid_family:],0)`);
  const level = readNumber(
    concurrency,
    givenConcurrency,
    step,
    `INDEX([grid_planning:],${firstRow})`,
  );
  const { node, weight } = locate("Concurrency", "concurrencyAxis", level.value, step);
  const topRow = step("Grid row at 10 ms", `${firstRow}+${node}-1`);
  const entries = (grid: string, row: Formula) => entriesAt(`grid_${grid}`, { node: row, weight });
  return {
    isValid: [...level.isValid, ...release.isValid],
    hasData: [`${level.value}<=${HIGHEST_CONCURRENCY}`],
    isUntested: `${level.value}<${LOWEST_CONCURRENCY},${release.isUntested}`,
    slowdown: step("Slowdown under 12 concurrent", `MAX(1,${LOWEST_CONCURRENCY}/${level.value})`),
    topRow,
    weight,
    entries,
    valueAt: (quantity: BrokerQuantity, row: Formula) =>
      blendOrHole(entries(quantity, row), weight),
  };
}

type BrokerColumn = ReturnType<typeof brokerColumn>;

const blendOrHole = (pair: readonly [Formula, Formula], weight: Formula) =>
  `IF(COUNT(${pair.join(",")})<2,"${HOLE}",${blend(pair, weight)})`;

/** The grid rows around an RTT in that column, and the basis of whatever is read there. */
export function brokerPoint(column: BrokerColumn, rtt: Formula, step: Step) {
  const { node, weight } = locate("RTT", "rttAxis", rtt, step);
  const below = step("Grid row below", `${column.topRow}+(${node}-1)*${NODES_PER_RTT}`);
  const above = step("Grid row above", `${below}+SIGN(${weight})*${NODES_PER_RTT}`);
  const corners = [below, above].flatMap((row) => column.entries("basis", row));
  const weakestCorner = step("Weakest point, as a rank", `MAX(${corners.join(",")})`);
  const between = `IF(${weight}+${column.weight}>0,${rank("interpolated")},${rank("measured")})`;
  return {
    basis: `IF(OR(${rtt}<${LOWEST_RTT_MS},${column.isUntested}),${rank("estimated")},MAX(${weakestCorner},${between}))`,
    read(quantity: BrokerQuantity): Formula {
      const label = GRID_LABELS[quantity];
      const pair = [
        step(`${label} below`, column.valueAt(quantity, below)),
        step(`${label} above`, column.valueAt(quantity, above)),
      ] as const;
      return step(label, blendOrHole(pair, weight));
    },
  };
}

type Scale = (figure: Formula, slowdown: Formula, speed: Formula) => Formula;

/** For arguments that start with rtt_ms, concurrency, version and calibration. */
function lookUp(
  quantity: BrokerQuantity,
  scale: Scale,
  arg: (index: number) => Formula,
  step: Step,
): PortableAnswer {
  const rtt = readNumber(rttMs, arg(0), step);
  const column = brokerColumn(arg(1), arg(2), step);
  const speed = readNumber(calibration, arg(3), step);
  const point = brokerPoint(column, rtt.value, step);
  const figure = point.read(quantity);
  return {
    isValid: [...rtt.isValid, ...column.isValid, ...speed.isValid],
    hasData: [`${rtt.value}<=${HIGHEST_RTT_MS}`, ...column.hasData, `ISNUMBER(${figure})`],
    value: scale(figure, column.slowdown, speed.value),
    basis: point.basis,
    calibration: speed.value,
  };
}

export const BROKER_FORMS: Record<string, PortableForm> = {
  BROKER_TIME_TO_LAUNCH(arg, step) {
    const count = readNumber(users, arg(0), step);
    const scale: Scale = (time, slowdown, speed) =>
      `${time}*${slowdown}*${count.value}/${LAUNCHES_PER_TEST}/${speed}`;
    const answer = lookUp("timeS", scale, (index) => arg(index + 1), step);
    return { ...answer, isValid: [...count.isValid, ...answer.isValid] };
  },
  BROKER_LAUNCH_RATE: (arg, step) =>
    lookUp(
      "timeS",
      (time, slowdown, speed) => `${LAUNCHES_PER_TEST}/(${time}*${slowdown})*${speed}`,
      arg,
      step,
    ),
  BROKER_RESPONSE_TIME: (arg, step) =>
    lookUp("responseS", (wait, _, speed) => `${wait}/${speed}`, arg, step),
  BROKER_ERROR_RATE: (arg, step) => lookUp("errorRate", (rate) => rate, arg, step),
};
