/** Each verdict on both sides of its boundary. The figures are worked out from the published tables. */

import { BLADE, satellite, sized } from "../support/sites";

describe("topology", () => {
  test.each([
    [249.9, "Zone", 249.9],
    [250, "Separate site", 1],
    [0, "Primary", 1],
  ])("%d ms is a %s, sized at %d ms", (rttMs, topology, sizedRttMs) => {
    expect(satellite({ users: 100, rttMs })).toMatchObject({ topology, sizedRttMs });
  });

  const topologies = (...rows) =>
    sized(rows.map(([rttMs, primary = false]) => ({ users: 1, rttMs, primary }))).locations.map(
      (each) => each.topology,
    );

  test("unmarked, the primary is the location with the lowest RTT", () => {
    expect(topologies([240], [1], [45])).toEqual(["Zone", "Primary", "Zone"]);
  });

  test("but only up to 10 ms", () => {
    expect(topologies([45], [10])).toEqual(["Zone", "Primary"]);
    expect(topologies([260], [10.1])).toEqual(["Separate site", "Zone"]);
  });

  test("a mark wins", () => {
    expect(topologies([5, true], [1])).toEqual(["Primary", "Zone"]);
  });

  test.each([
    [10, []],
    [10.1, [expect.stringMatching(/^The primary, L1, is over 10 ms from the site database/)]],
  ])("a marked primary at %d ms fails these checks: %j", (rttMs, problems) => {
    expect(sized([{ users: 1, rttMs, primary: true }]).problems).toEqual(problems);
  });
});

describe("brokering", () => {
  // 10,000 users take 790 s at 90 ms, so 79 minutes hold exactly 60,000.
  test.each([
    [48_000, "Fits"],
    [48_001, "Tight"],
    [60_000, "Tight"],
    [60_001, "Over capacity"],
  ])("%d users: %s", (users, verdict) => {
    expect(satellite({ users, rttMs: 90, logonWindow: 79 })).toMatchObject({
      verdict,
      maxUsers: 48_000,
    });
  });

  test("the highest RTT is where the load meets the target, or none", () => {
    expect(satellite({ users: 48_000, rttMs: 20, logonWindow: 79 }).maxRttMs).toBeCloseTo(90, 9);
    // 431 s at 10 ms: 431 minutes at 80% hold exactly 480,000.
    expect(satellite({ users: 480_000, rttMs: 20, logonWindow: 431 }).maxRttMs).toBe(10);
    expect(satellite({ users: 480_001, rttMs: 20, logonWindow: 431 }).maxRttMs).toBeNull();
  });

  test.each([
    [3.7, "Fits"],
    [3.69, "Tight"],
  ])("a wait of 3.7 s against a limit of %d s: %s", (longestWait, verdict) => {
    expect(satellite({ users: 100, rttMs: 90 }, { longestWait }).verdict).toBe(verdict);
  });

  // At 160 ms and concurrency 24, 10,000 users take 2,277.375 s: 15 minutes hold 3,951.9.
  test.each([
    [3951, "Fits"],
    [3952, "Tight"],
  ])("%d users with one of two throttled controllers down: %s", (users, verdict) => {
    expect(satellite({ users, rttMs: 160 })).toMatchObject({ verdict, throttle: 24 });
  });

  test("a throttled zone with one controller is tight", () => {
    expect(satellite({ users: 10, rttMs: 160 }, { spareControllers: 0 })).toMatchObject({
      verdict: "Tight",
      loadOneDown: null,
    });
  });

  test("only the remedies that would work are named", () => {
    const reason = (users, release) => satellite({ users, rttMs: 90 }, { release }).reason;
    expect(reason(6000, "7.7")).toMatch(
      /178%.*over 34 min, or upgrade to release 2507 \(53% load\), or make it a separate site \(38% load\)/,
    );
    expect(reason(12_000, "7.15")).toMatch(
      /over 20 min, or make it a separate site \(57% load\)\.$/,
    );
    expect(reason(30_000, "7.15")).toMatch(/To fix it, spread logons over 50 min\.$/);
  });
});

describe("Citrix's older link limits", () => {
  test.each([
    [49, 250, 1],
    [50, 100, 1.5],
    [500, 100, 1.5],
    [501, 50, 2],
    [1000, 50, 2],
    [1001, 10, 8],
    [3000, 10, 8],
    [3001, 5, 8],
  ])("%d sessions: up to %d ms, at least %d Mbps", (users, linkMaxRttMs, linkMinMbps) => {
    expect(satellite({ users, rttMs: 20 })).toMatchObject({ linkMaxRttMs, linkMinMbps });
  });

  test.each([
    [100, "7.9", "Within"],
    [101, "7.9", "Over"],
    [101, "7.11", "Over; predates the fix"],
    [250, "7.9", null],
  ])("500 sessions at %d ms on %s: %s", (rttMs, release, linkLimit) => {
    expect(satellite({ users: 500, rttMs }, { release })).toMatchObject({
      linkLimit,
      verdict: "Fits",
    });
  });
});

describe("controllers", () => {
  test.each([
    [5000, {}, 2],
    [5001, {}, 3],
    // 180 enumerations on 2 vCPUs are 4,350 users.
    [4350, { controllerVcpus: 2 }, 2],
    [4351, { controllerVcpus: 2 }, 3],
    [14_500, { usersPerController: 20_000 }, 2],
    [14_501, { usersPerController: 20_000 }, 3],
  ])("%d users with %j need %d", (users, inputs, controllers) => {
    expect(satellite({ users, rttMs: 10 }, inputs).controllers).toBe(controllers);
  });

  test.each([
    [90, "7.15", null],
    [90.1, "7.15", 24],
    [160, "7.7", 12],
    [160, "7.6 CU3", null],
  ])("at %d ms on %s the throttle is %j", (rttMs, release, throttle) => {
    expect(satellite({ users: 100, rttMs }, { release }).throttle).toBe(throttle);
  });

  test("zones that share groups share the throttle, which is at least 1", () => {
    const throttles = (count, groupsSpanLocations) =>
      sized([{ users: 1, rttMs: 1 }, ...Array(count).fill({ users: 100, rttMs: 120 })], {
        release: "7.7",
        groupsSpanLocations,
      }).locations[1].throttle;
    expect([throttles(2, false), throttles(2, true), throttles(13, true)]).toEqual([12, 6, 1]);
  });
});

describe("a database outage", () => {
  // 28.1666105 requests a second, at two per logon, serve 12,674.97 users in 15 minutes.
  test.each([
    [10_139, "Likely holds"],
    [10_140, "Tight"],
    [12_674, "Tight"],
    [12_675, "Falls behind"],
  ])("%d users: %s", (users, outageVerdict) => {
    const result = satellite({ users, rttMs: 1 });
    expect(result.outageVerdict).toBe(outageVerdict);
    expect(result.recoveryS === null).toBe(outageVerdict === "Falls behind");
  });

  test("requests that just reach capacity fall behind", () => {
    expect(
      satellite({ users: 900, rttMs: 1 }, { requestsPerLogon: 28.1666105 }).outageVerdict,
    ).toBe("Falls behind");
  });

  test.each([
    ["pooled desktops", false, 100, "No pooled desktops"],
    ["pooled desktops", false, 100, "No pooled desktops"],
    ["pooled desktops", true, 100, "Likely holds"],
    ["dedicated desktops", false, 100, "Likely holds"],
    ["pooled desktops", false, 12_674, "No pooled desktops"],
    ["pooled desktops", true, 12_674, "Tight"],
    ["pooled desktops", false, 12_675, "Falls behind"],
  ])("%s, reused in an outage: %s, %d users: %s", (workload, reuseInOutage, users, verdict) => {
    expect(satellite({ users, rttMs: 1 }, { workload, reuseInOutage }).outageVerdict).toBe(verdict);
  });

  test.each([
    ["7.11", 8, "No Local Host Cache"],
    ["7.12", 8, "Unproven"],
    ["7.13", 8, "Unproven"],
    ["7.14", 4, "Likely holds"],
    ["7.14", 3, "Unproven"],
    ["2603", 8, "Likely holds"],
  ])("%s on %d vCPUs: %s", (release, controllerVcpus, verdict) => {
    expect(satellite({ users: 100, rttMs: 1 }, { release, controllerVcpus }).outageVerdict).toBe(
      verdict,
    );
  });
});

describe("hosts", () => {
  test.each([
    [800, { userGrowth: 0.1 }, { hosts: 12, vdas: 72 }],
    [801, { userGrowth: 0.1 }, { hosts: 13 }],
    [800, { userGrowth: 0.1, workload: "pooled desktops" }, { vdas: 880 }],
    [100, { vsimax: 90, antivirus: "none", targetLoad: 0.7 }, { usersPerHost: 63 }],
    [100, { vsimaxIncludesAntivirus: true }, { usersPerHost: 84 }],
    [100, { densityMethod: "per core", antivirus: "own figure" }, { usersPerHost: 115 }],
  ])("%d users with %j: %j", (users, inputs, expected) => {
    expect(satellite({ users, rttMs: 1 }, { ...BLADE, coresPerHost: 24, ...inputs })).toMatchObject(
      expected,
    );
  });

  // 24 cores at the 80% target hold 192 session users or 96 desktops. One host is spare.
  test.each([
    ["session hosts", null, 7],
    ["pooled desktops", null, 12],
    ["dedicated desktops", null, 12],
    ["pooled desktops", 10, 7],
  ])("1,000 users on %s at %j a core need %d", (workload, usersPerCore, hosts) => {
    const inputs = {
      densityMethod: "per core",
      coresPerHost: 24,
      antivirus: "none",
      workload,
      usersPerCore,
    };
    expect(satellite({ users: 1000, rttMs: 1 }, inputs).hosts).toBe(hosts);
  });

  test("a location's own VSImax wins", () => {
    expect(satellite({ users: 100, rttMs: 1, vsimax: 210 }).usersPerHost).toBe(168);
  });

  // The lab's 48 cores carry 150 session users or 120 desktops, with no target load to take off.
  test.each([
    [{}, 120],
    [{ antivirus: "none" }, 150],
    [{ workload: "pooled desktops" }, 96],
    [{ densityCalibration: 0.5, targetLoad: 0.5 }, 60],
    [{ coresPerHost: 64 }, 160],
  ])("the published density with %j is %d users a host", (inputs, usersPerHost) => {
    expect(satellite({ users: 100, rttMs: 1 }, inputs).usersPerHost).toBe(usersPerHost);
  });
});

describe("storage", () => {
  test.each([
    ["RAID 0", 1000],
    ["RAID 1", 1800],
    ["RAID 5", 3400],
    ["RAID 6", 5000],
  ])("1,000 IOPS after the RAM cache are %s's %d", (raidLevel, iops) => {
    expect(
      satellite({ users: 100, rttMs: 1 }, { raidLevel, ramCacheOffload: 0.5 }).backEndIops,
    ).toBeCloseTo(iops, 9);
  });

  test.each([
    [null, "Unknown"],
    [6300, "Fits"],
    [6299, "Tight"],
    [5040, "Tight"],
    [5039, "Over capacity"],
  ])("3,600 back-end IOPS, or 5,040 at the peak, on an array of %j: %s", (arrayIops, verdict) => {
    expect(satellite({ users: 100, rttMs: 1 }, { arrayIops }).arrayVerdict).toBe(verdict);
  });

  // 80 users on 6 VMs ask 266⅔ IOPS of each, which is a 27th of 7,200.
  test.each([
    [null, "Unknown"],
    [7200, "Within"],
    [7199, "Warning"],
  ])("a cache disk of %j IOPS: %s", (cacheDiskIops, verdict) => {
    expect(satellite({ users: 100, rttMs: 1 }, { ...BLADE, cacheDiskIops }).cacheVerdict).toBe(
      verdict,
    );
  });
});

test.each([
  [200, "none"],
  [201, "L2"],
  [260, "none"],
])("50 ms more on a link of %d ms fails: %s", (rttMs, failing) => {
  expect(
    sized([
      { users: 1, rttMs: 1 },
      { users: 100, rttMs },
    ]).scenarios[4].failing,
  ).toBe(failing);
});
