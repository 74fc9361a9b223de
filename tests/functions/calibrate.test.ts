import { explained, messageOf, near, shown } from "../support/functions";

// Published rows, with the observation last.
describe.each([
  [
    "BROKER_TIME_TO_LAUNCH",
    "time",
    ["users", "rtt_ms", "concurrency", "version"],
    [
      [10_000, 90, 48, "7.7", 2695],
      [10_000, 250, 48, "7.11", 1587],
    ],
  ],
  [
    "BROKER_LAUNCH_RATE",
    "rate",
    ["rtt_ms"],
    [
      [90, 10_000 / 790],
      [250, 10_000 / 1587],
    ],
  ],
  [
    "BROKER_RESPONSE_TIME",
    "time",
    ["version", "concurrency", "rtt_ms"],
    [
      ["7.7", 12, 10, 0.9],
      ["7.7", 60, 160, 28],
    ],
  ],
  [
    "LHC_THROUGHPUT",
    "rate",
    ["concurrency", "cpu"],
    [
      [10, "low", 45.41884982],
      [100, "high", 55.3165561],
    ],
  ],
  [
    "LHC_RESPONSE_TIME",
    "time",
    ["concurrency"],
    [
      [10, 0.2121025433],
      [100, 3.610460116],
    ],
  ],
])("%s", (name, kind, header, rows) => {
  const atSpeed = (speed) => [
    [...header, "observed"],
    ...rows.map((row) => [
      ...row.slice(0, -1),
      (row.at(-1) as number) * (kind === "rate" ? speed : 1 / speed),
    ]),
  ];

  test("gives 1 for the published rows, and 2 for the same twice as fast", () => {
    expect(shown("CALIBRATE", name, atSpeed(1))).toEqual(near(1));
    expect(shown("CALIBRATE", name, atSpeed(2))).toEqual(near(2));
    expect(shown("BASIS", "CALIBRATE", name, atSpeed(2))).toBe("calibrated");
  });
});

const WAIT = "BROKER_RESPONSE_TIME";
const waits = (...rows) => [["RTT ms ", "Observed"], ...rows];

test("the factor is the geometric mean, and a bad fit is warned of", () => {
  const rows = waits([90, 3.7], [250, 7.6 / 4]);
  expect(explained("CALIBRATE", WAIT, rows)).toMatchObject({
    Value: [near(2)],
    Points: [2],
    "Remaining error": ["75.0% on average, 100.0% at worst"],
    Warning: [expect.stringContaining("fits these points badly")],
  });
  expect(explained("CALIBRATE", WAIT, waits([90, 3.7], [250, 7.5]))).not.toHaveProperty("Warning");
});

test("empty rows are skipped in each form, and observations may carry a unit", () => {
  expect(
    shown("CALIBRATE", WAIT, waits([null, null], ["", ""], [0, 0], ["90 ms", "1850 ms"])),
  ).toEqual(near(2));
});

test.each([
  [WAIT, [["rtt_ms", "concurency", "observed"]], "#VALUE!", /unknown heading "concurency"/],
  [WAIT, [["rtt_ms", "calibration", "observed"]], "#VALUE!", /unknown heading "calibration"/],
  [WAIT, [["rtt_ms", "rtt_ms", "observed"]], "#VALUE!", /rtt_ms twice/],
  [WAIT, [["rtt_ms"], [90]], "#VALUE!", /no observed column/],
  [WAIT, waits(), "#VALUE!", /no row/],
  [WAIT, waits([90, 1], [90, null]), "#VALUE!", /row 3: observed is blank/],
  [WAIT, waits([300, 1]), "#N/A", /row 2: rtt_ms 300/],
  [WAIT, waits([90, { code: "#DIV/0!" }]), "#DIV/0!", /observed/],
  ["BROKER_ERROR_RATE", waits([90, 1]), "#VALUE!", /use one of BROKER_TIME_TO_LAUNCH/],
])("%s with %j is %s", (name, rows, error, message) => {
  expect(shown("CALIBRATE", name, rows)).toBe(error);
  expect(messageOf("CALIBRATE", name, rows)).toMatch(message);
});
