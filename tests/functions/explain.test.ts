import { explained, messageOf, near, shown, shownRows } from "../support/functions";

test("an interpolated answer has its points, defaults, typical error and source", () => {
  const lines = explained("ctx.broker_time_to_launch", 5000, 70, 24, "7.7");
  expect(lines).toMatchObject({
    // 1279 + (2669 - 1279) × 25 / 45, halved.
    Value: [near(1025.611111111)],
    Unit: ["s"],
    Basis: ["interpolated"],
    Default: ["calibration: 1, the published rig"],
    Point: [
      expect.stringMatching(/^45 ms, concurrency 24: 1279 s/),
      expect.stringMatching(/^90 ms, concurrency 24: 2669 s/),
    ],
    "Typical error": [expect.stringMatching(/^7\.3% on average.*12 published points/)],
    Source: [expect.stringContaining("Chris Gilbert")],
  });
});

test("a measured answer quotes no error, and a calibrated one the basis underneath", () => {
  expect(explained("BROKER_LAUNCH_RATE", 90)).not.toHaveProperty("Typical error");
  expect(explained("LHC_THROUGHPUT", 5, null, 2)).toMatchObject({
    Basis: ["calibrated"],
    "Basis underneath": ["estimated"],
  });
});

test.each([
  [["BROKER_LAUNCH_RATE", 90, 60], /throughput is assumed to stay flat/],
  [["BROKER_LAUNCH_RATE", 90, null, "7.6 CU3"], /no zones and were not tested/],
  [["ZONE_MAX_RTT", 10_000, 15], /not Citrix's support statement/],
  [["XML_MAX_CONCURRENCY", 16], /collapsed at 800.*plans on 600/],
  [["VSIMAX_AV_PENALTY", 105], /up to 40%/],
  [["PVS_WC_IOPS", 27_000], /deprecated/],
])("%j carries its caveat", (args, caveat) => {
  expect(explained(...args).Caveat).toContainEqual(expect.stringMatching(caveat));
});

test("an error is explained in the spill, where every platform shows it", () => {
  expect(shownRows("EXPLAIN", "LHC_THROUGHPUT", 101)).toEqual([
    ["Error", "#N/A"],
    ["Basis", "no data"],
    ["Reason", expect.stringContaining("over 100")],
  ]);
  expect(explained("LHC_THROUGHPUT", "x")).toEqual({
    Error: ["#VALUE!"],
    Reason: [expect.stringContaining('concurrency "x"')],
  });
});

test("unknown names, ranges and surplus arguments are refused", () => {
  expect(messageOf("EXPLAIN", "SUM", 1)).toMatch(/^function_name "SUM"/);
  expect(messageOf("EXPLAIN", "LHC_THROUGHPUT", [[10], [20]])).toMatch(/single values/);
  expect(messageOf("BASIS", "PVS_WC_IOPS", 1, 0, 0, 5)).toMatch(/at most 3 arguments/);
  expect(shown("BASIS", "PVS_WC_IOPS", 27_000, 0, 0, 0, "", null)).toBe("measured");
});
