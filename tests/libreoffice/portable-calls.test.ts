/** LibreOffice calculates the plain-formula twin of each function, and must agree with the add-in. */

import fc from "fast-check";
import { CURVES } from "../../functions/declarations/curves";
import { CPUS } from "../../src/values/cpu";
import { HOST_CPUS } from "../../src/values/host-cpu";
import { readColumn } from "../../src/workbook/evaluation";
import { callSheet } from "../support/call-sheet";
import { shown, within } from "../support/functions";
import { recalculate } from "../support/libreoffice";
import { describeWith } from "../support/programs";
import { scratchFolders } from "../support/scratch";

const one = fc.constantFrom;
const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
/** Published points, values between them, and now and then the edges and beyond. */
const axis = (points, edges) =>
  fc.oneof(
    { weight: 4, arbitrary: one(...points) },
    { weight: 4, arbitrary: between(1, points.at(-1)) },
    { weight: 2, arbitrary: one(...edges) },
  );

const rtt = axis(
  [10, 45, 90, 160, 250],
  [0.5, 9.99, 90.000001, 160.000001, 250.000001, 0, -1, null],
);
const concurrency = axis([12, 24, 36, 48, 60], [null, null, 0, 0.5, 1, 36.000001, 60.5]);
const version = one("7.7", "7.7", "7.9", "7.6", "7.6 CU3", "7.11", "2402", null);
const calibration = one(null, 1, 1, 1, 1, 1, 0.5, 2.5, 0);
const users = fc.oneof(fc.integer({ min: 1, max: 25_000 }), one(10_000, 10_000, 500, 0));
const lhc = [
  axis([10, 20, 50, 90, 100], [1, 0.5, 9.99, 100.01, 0]),
  one(...CPUS, null),
  calibration,
];

const ARGUMENTS = {
  BROKER_TIME_TO_LAUNCH: [users, rtt, concurrency, version, calibration],
  BROKER_LAUNCH_RATE: [rtt, concurrency, version, calibration],
  BROKER_RESPONSE_TIME: [rtt, concurrency, version, calibration],
  BROKER_ERROR_RATE: [rtt, concurrency, version],
  ZONE_MAX_RTT: [
    users,
    between(1, 120),
    concurrency,
    version,
    one(null, null, 3.7, 5, 20),
    one(null, 0, 0.02, 0.04, 1),
    calibration,
  ],
  LHC_THROUGHPUT: lhc,
  LHC_RESPONSE_TIME: lhc,
  XML_MAX_CONCURRENCY: [axis([2, 4, 8, 16], [1, 1.99, 32, 0]), version],
  VSIMAX_AV_PENALTY: [axis([105, 240], [0, -1]), one("agentless", "none", null, 0.4, 0, 1)],
  PVS_WC_IOPS: [axis([27_000, 100_000], [0, 26_999]), fc.boolean(), fc.boolean()],
  HOST_DENSITY: [
    axis([36, 48, 64], [0, 0.5, 1, 256, null]),
    one("session hosts", "pooled desktops", "dedicated desktops", "desktops", null, "apps"),
    one(...HOST_CPUS, null, null, "Xeon Gold 6248"),
  ],
};

const CALLS_EACH = 250;
const sheets = Object.entries(ARGUMENTS).map(([name, args]) => {
  const rows = fc.sample(fc.tuple(...args), CALLS_EACH);
  return { name, rows, plan: callSheet(name, rows, "portable", true) };
});

function disagreements({ name, rows, plan }, evaluation) {
  const [values, bases] = ["value", "basis"].map((column) =>
    readColumn(evaluation, plan.homes.get(column)).map((cell: any) => cell.error ?? cell),
  );
  return rows.flatMap((args, row) => {
    const expected = [shown(name, ...args), shown("BASIS", name, ...args)];
    const agrees = within(1e-9)(values[row], expected[0]) && bases[row] === expected[1];
    return agrees ? [] : [{ args, expected, got: [values[row], bases[row]] }];
  });
}

/** The first sheet, with one second added to 7.7's time at 90 ms and concurrency 48. */
function tampered() {
  const plan = callSheet(sheets[0].name, sheets[0].rows, "portable", true);
  plan.sheets[1].cells.find(({ value }) => value === 2695).value = 2696;
  return { ...sheets[0], plan };
}

test("the calls cover every curve, every basis, holes and bad input", () => {
  expect(Object.keys(ARGUMENTS)).toEqual(CURVES.map(({ name }) => name));
  const [{ name, rows }] = sheets;
  expect(new Set(rows.map((args) => shown("BASIS", name, ...args)))).toEqual(
    new Set(["measured", "interpolated", "estimated", "calibrated", "no data", "#VALUE!"]),
  );
  const holes = rows.filter(
    (args: any) => shown(name, ...args) === "#N/A" && args[1] <= 250 && args[2] <= 60,
  );
  expect(holes.length).toBeGreaterThan(5);
});

describeWith("soffice")("portable formulas in LibreOffice", () => {
  const scratch = scratchFolders();
  const changed = tampered();
  let results;
  beforeAll(async () => {
    results = await recalculate(
      [...sheets, changed].map(({ plan }) => plan),
      scratch(),
    );
  });

  test.each(sheets.map(({ name }, index) => [name, index] as const))(
    "%s and its basis agree with the add-in",
    (_, index) => {
      expect(disagreements(sheets[index], results[index])).toEqual([]);
    },
  );

  test("a changed grid value is caught", () => {
    expect(disagreements(changed, results.at(-1)).length).toBeGreaterThan(0);
  });
});
