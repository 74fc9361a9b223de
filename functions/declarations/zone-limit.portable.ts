import type { BrokerQuantity } from "../../src/curves/broker-grids";
import { BROKER_RTTS_MS, LAUNCHES_PER_TEST } from "../../src/measurements/broker";
import { firstOf, type Formula } from "../../src/workbook/formula";
import { NO_LIMIT, readNumber, type PortableForm } from "../adapter/portable-form";
import { users } from "./broker-parameters";
import { brokerColumn, brokerPoint, GRID_LABELS, NODES_PER_RTT } from "./broker.portable";
import { calibration } from "./common";
import { maxErrorRate, maxResponseS, SECONDS_PER_MINUTE, windowMinutes } from "./zone-limit";

export const zoneMaxRtt: PortableForm = (arg, step) => {
  const count = readNumber(users, arg(0), step);
  const minutes = readNumber(windowMinutes, arg(1), step);
  const column = brokerColumn(arg(2), arg(3), step);
  const wait = readNumber(maxResponseS, arg(4), step);
  const errors = readNumber(maxErrorRate, arg(5), step);
  const speed = readNumber(calibration, arg(6), step);

  /** The highest RTT at which a grid stays within a limit, or 0. Grids never fall as RTT rises. */
  function highestRtt(quantity: BrokerQuantity, limit: Formula): Formula {
    const label = GRID_LABELS[quantity];
    const most = step(`${label} allowed`, limit);
    const figures = BROKER_RTTS_MS.map((rttMs, row) =>
      step(
        `${label} at ${rttMs} ms`,
        column.valueAt(quantity, `${column.topRow}+${row * NODES_PER_RTT}`),
      ),
    );
    // A hole is text, and text is never at or under a number.
    const met = step(
      `${label}: points within it`,
      figures.map((each) => `IF(${each}<=${most},1,0)`).join("+"),
    );
    const lastMet = step(`${label}: the last within`, `CHOOSE(MAX(1,${met}),${figures.join(",")})`);
    const next = step(`${label}: the next`, `CHOOSE(${met}+1,${figures.join(",")},"none")`);
    const [from, to] = [`INDEX([rttAxis:],${met})`, `INDEX([rttAxis:],${met}+1)`];
    return step(
      `${label}: highest RTT`,
      firstOf(
        [`${met}=0`, "0"],
        [`ISNUMBER(${next})`, `${from}+(${to}-${from})*(${most}-${lastMet})/(${next}-${lastMet})`],
        from,
      ),
    );
  }

  const calibratedWindow = `${minutes.value}*${SECONDS_PER_MINUTE}*${speed.value}*${LAUNCHES_PER_TEST}`;
  const limits = [
    highestRtt(
      "timeS",
      `IF(${count.value}=0,${NO_LIMIT},${calibratedWindow}/(${count.value}*${column.slowdown}))`,
    ),
    highestRtt("responseS", `${wait.value}*${speed.value}`),
    highestRtt("errorRate", errors.value),
  ];
  const rtt = step("Highest RTT within all three", `MIN(${limits.join(",")})`);
  return {
    isValid: [count, minutes, column, wait, errors, speed].flatMap(({ isValid }) => isValid),
    hasData: [...column.hasData, `${rtt}>0`],
    value: rtt,
    basis: brokerPoint(column, rtt, step).basis,
    calibration: speed.value,
  };
};
