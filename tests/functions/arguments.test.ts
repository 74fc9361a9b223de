import { messageOf, near, shown, shownRows } from "../support/functions";

const TIME = "BROKER_TIME_TO_LAUNCH";

describe.each([[null], [""], [0], [[[null]]], [[[""]]], [[[0]]]])(
  "a blank that arrives as %j",
  (blank) => {
    test("is left out, in an optional argument", () => {
      expect(shown(TIME, 10_000, 90, blank, blank, blank)).toBe(790);
      expect(shown("LHC_THROUGHPUT", 100, blank, blank)).toBe(28.1666105);
      expect(shown("PVS_WC_IOPS", 27_000, blank, blank)).toBe(1000);
      expect(shown("ZONE_MAX_RTT", 10_000, 30, blank, blank, blank)).toBe(250);
    });

    test("is refused, in a required one", () => {
      expect(shown(TIME, 10_000, blank)).toBe("#VALUE!");
      expect(messageOf(TIME, 10_000, blank)).toMatch(/^rtt_ms .*blank.*1 for a local database/);
      expect(shown("XML_MAX_CONCURRENCY", blank)).toBe("#VALUE!");
    });
  },
);

test("0 means something in users, max_error_rate and antivirus", () => {
  expect([0, null, ""].map((users) => shown(TIME, users, 90))).toEqual([0, "#VALUE!", "#VALUE!"]);
  expect(shown("ZONE_MAX_RTT", 500, 60, 36, "7.7", null, 0)).toBe(90);
  expect(shown("ZONE_MAX_RTT", 500, 60, 36, "7.7", null, "")).toBeGreaterThan(160);
  expect(messageOf("VSIMAX_AV_PENALTY", 105, 0)).toMatch(/^antivirus 0 .*"none"/);
});

test.each([
  "90",
  " 90 ms ",
  "90MS",
  "90 Ms",
  "90msec",
  "0.09 s",
  "0,09 sec",
  "90\u00a0ms",
  "90000 µs",
  "9e1",
])("the RTT %j is exactly the published 90 ms", (rtt) =>
  expect([shown(TIME, 10_000, rtt), shown("BASIS", TIME, 10_000, rtt)]).toEqual([790, "measured"]),
);

test.each(["10,000", "10.000", "10 000", "10'000", "10\u202f000", "10,000.0", "10.000,0"])(
  "%j users are ten thousand",
  (users) => expect(shown(TIME, users, 90)).toBe(790),
);

test("other text with a unit is converted", () => {
  expect(shown("ZONE_MAX_RTT", 10_000, "0.25 h")).toBe(shown("ZONE_MAX_RTT", 10_000, 15));
  expect(shown("VSIMAX_AV_PENALTY", 100, "3.8%")).toEqual(near(3.8));
  expect(shown(TIME, 10_000, 90, null, null, "2,5")).toBe(316);
});

test.each([
  [[10_000, "1,500"], /^rtt_ms "1,500" is ambiguous: write 1500 or 1.5/],
  [[10_000, "90 kg"], /^rtt_ms "90 kg" has an unknown unit/],
  [[10_000, "fast"], /^rtt_ms "fast" is not a number/],
  [["10 ms", 90], /^users "10 ms" is not a number/],
  [["1,00,0", 90], /^users "1,00,0" is not a number/],
  [[-1, 90], /^users -1 is not allowed: use a count of 0 or more/],
  [[true, 90], /^users TRUE is not allowed/],
  [[Infinity, 90], /^users Infinity is not allowed/],
  [[{ type: "Entity" }, 90], /^users is a linked data type/],
  [[10_000, 90, 0.5], /^concurrency 0.5 is not allowed: use a count from 1 to 60/],
  [[10_000, 90, null, 45845], /^version 45845 looks like a date/],
  [[1e308, 90], /too large/],
])("%j is bad input, and says why", (args, message) => {
  expect(shown(TIME, ...args)).toBe("#VALUE!");
  expect(messageOf(TIME, ...args)).toMatch(message);
  expect(shown("BASIS", TIME, ...args)).toBe("#VALUE!");
});

test.each([
  [[10_000, 251], /over 250.*separate site/],
  [[10_000, 90, 61], /over 60/],
  [
    [10_000, 200, 48, "7.7"],
    /42\.8% of launches failed.*highest concurrency with data at this RTT is 36/,
  ],
  [[10_000, 90, null, "DaaS"], /never measured/],
  [[10_000, 90, null, "6.5"], /never measured/],
])("%j has no data, and says what is nearest", (args, message) => {
  expect(shown(TIME, ...args)).toBe("#N/A");
  expect(messageOf(TIME, ...args)).toMatch(message);
});

test.each([
  [[30_000, 15], "window_minutes"],
  [[100, 15, null, null, 1], "max_response_s"],
])("ZONE_MAX_RTT(%j) names %s as the limit that binds", (args, limit) => {
  expect(messageOf("ZONE_MAX_RTT", ...args)).toContain(limit);
});

describe("versions", () => {
  const read = (version) => [
    shown(TIME, 10_000, 90, 48, version),
    shown("BASIS", TIME, 10_000, 90, 48, version),
  ];

  test.each([7.7, "7,7", "7.8", 7.9, "XenDesktop 7.7"])("%j runs the 7.7 code", (version) =>
    expect(read(version)).toEqual([2695, "measured"]),
  );
  test.each([
    7.11,
    "7,15",
    "7.15 LTSR CU3",
    "7.11+",
    1912,
    "CVAD 7 2402 LTSR",
    "2507",
    "Current",
    "v7.18",
    "7.15.3000",
    "2203 CU4",
    "7.24.0.1",
  ])("%j runs the 7.11 code", (version) => expect(read(version)).toEqual([790, "measured"]));
  test.each(["XenApp 7.6 CU3", "7.6.3000", "7.6 LTSR CU8"])(
    "%j has the fix but was not tested",
    (version) => expect(read(version)).toEqual([790, "estimated"]),
  );
  test.each([7, 7.1, "7.6", "7.6 CU2", "7.6.2000", "7.6 FP3"])("%j has neither", (version) =>
    expect(read(version)).toEqual([2695, "estimated"]),
  );
  test.each([1913, 1700, 4001, 2400, "8.0", "7.70", "CVAD 7", "banana", true, -7.7])(
    "%j is refused",
    (version) => expect(read(version)).toEqual(["#VALUE!", "#VALUE!"]),
  );
});

test.each([
  "high",
  "HIGH",
  "e5-2690 v4",
  "Intel(R) Xeon(R) CPU E5-2690 v4 @ 2.60GHz",
  "E5-2690v4 2.6GHz",
])("the CPU %j is the fastest", (cpu) =>
  expect(shown("LHC_THROUGHPUT", 20, cpu)).toBe(104.8795065),
);

test.each(["E5-2670 v3", "Gold 6248", 1674])(
  "the CPU %j points to the tiers and to calibration",
  (cpu) => expect(messageOf("LHC_THROUGHPUT", 20, cpu)).toMatch(/low.*medium.*high.*calibration/),
);

describe("ranges", () => {
  test("a row with a column makes a grid", () => {
    expect(shownRows(TIME, [[10_000, 20_000]], [[90], [250]])).toEqual([
      [790, 1580],
      [1587, 3174],
    ]);
  });

  test("a bad element spoils only its own cell", () => {
    const rtts = [
      [90],
      ["x"],
      [300],
      [null],
      [{ code: "#DIV/0!" }],
      [{ code: "#REF!" }],
      [{ code: "#N/A" }],
      [250],
    ];
    expect(shownRows(TIME, 10_000, rtts).flat()).toEqual([
      790,
      "#VALUE!",
      "#N/A",
      "#VALUE!",
      "#DIV/0!",
      "#VALUE!",
      "#N/A",
      1587,
    ]);
    expect(shownRows("BASIS", TIME, 10_000, rtts).flat()).toEqual([
      ...["measured", "#VALUE!", "no data", "#VALUE!", "#DIV/0!", "#VALUE!", "#N/A", "measured"],
    ]);
  });

  test("a bad single value spoils every cell", () => {
    expect(shownRows(TIME, -1, [[90, 250]])).toEqual([["#VALUE!", "#VALUE!"]]);
  });

  test("shapes that do not fit are named", () => {
    expect(messageOf(TIME, [[1], [2]], [[10], [20], [30]])).toMatch(
      /users is 2 × 1, rtt_ms is 3 × 1/,
    );
  });

  test("200,000 cells are the limit", () => {
    const row = (length) => [Array(length).fill(100)];
    const column = Array(1000).fill([90]);
    expect(shownRows(TIME, row(200), column)).toHaveLength(1000);
    expect(messageOf(TIME, row(201), column)).toMatch(/201000 cells: the limit is 200000/);
  });
});
