import fc from "fast-check";
import { applyRemedy } from "../../workbook-templates/source/remedy";
import { siteOf, withInputs } from "../support/sites";
import { anyDesign, hospitalWith, sizeDesign, sizeInLargestTables } from "./designs";

const named = (rows, name) => rows.find((row) => row.name === name);
const windowsOf = ({ locations }) =>
  locations.map(({ logonWindow, minLogonWindow }) => minLogonWindow ?? logonWindow);

describe("a data centre whose offices start at different times", () => {
  // South DC's peak is (1,420 + 880) × 0.8 × 10 ÷ 900 = 20.4 launches a second. Billing is later.
  const site = hospitalWith({
    inputs: { peakFactor: 10, maxLogonsPerHost: 1000 },
    locations: { "Billing office": { logonWindow: 90 } },
  });
  const { remedies, locations } = sizeDesign(site);
  const remedyFor = (mends, words) =>
    remedies.find(
      (each) => each.location === "South DC" && each.mends === mends && words.test(each.text),
    );

  test("gets one window for them all, and a longer one stays", () => {
    expect(named(locations, "South DC").verdict).toBe("Tight");
    // 2,900 × 0.8 × 10 logons at 80% of 23.2 a second take 20.8 minutes.
    const remedy = remedyFor("verdict", /^Spread/);
    expect(remedy.text).toBe("Spread logons over 21 min");

    const mended = applyRemedy(site, remedy);
    expect(windowsOf(mended)).toEqual([null, null, null, null, 21, 21, 90]);
    expect(named(sizeDesign(mended).locations, "South DC").verdict).toBe("Fits");
  });

  test("is not held to that window once the site's is longer", () => {
    const mended = withInputs(applyRemedy(site, remedyFor("verdict", /^Spread/)), {
      logonWindow: 60,
    });
    expect(
      sizeDesign(mended)
        .locations.slice(4)
        .map(({ windowMinutes }) => windowMinutes),
    ).toEqual([60, 60, 90]);
  });

  test("holds in an outage after that remedy", () => {
    expect(named(locations, "South DC").outageVerdict).toBe("Falls behind");
    const mended = sizeDesign(applyRemedy(site, remedyFor("outageVerdict", /^Spread/)));
    expect(named(mended.locations, "South DC").outageVerdict).toBe("Likely holds");
  });
});

describe("a failover", () => {
  test("that falls behind holds once users have longer to reconnect", () => {
    const site = hospitalWith({ inputs: { reconnectWindow: 5, maxLogonsPerHost: 1000 } });
    const { failover, remedies, worst } = sizeDesign(site);
    expect(failover.map(({ verdict }) => verdict)).toEqual(["Falls behind", "Fits"]);
    // South DC can spare 0.8 × 14.09 − 4.09 = 7.18 a second, and 2,500 × 2 logons take 11.6 min.
    expect(remedies.map(({ text }) => text)).toEqual(["Allow users 12 min to reconnect"]);
    expect(worst.banner).toMatch(/To fix it, allow users 12 min to reconnect\./);

    expect(sizeDesign(applyRemedy(site, remedies[0])).worst.status).toBe("pass");
  });

  test("that also loses pooled desktops has one remedy for both", () => {
    const site = hospitalWith({ inputs: { reconnectWindow: 5, reuseInOutage: false } });
    const remedy = sizeDesign(site).remedies.find(({ mends }) => mends === "failover");
    expect(remedy.text).toMatch(/^Allow pooled desktops .* and allow users 12 min to reconnect$/);
    expect(sizeDesign(applyRemedy(site, remedy)).worst.status).toBe("pass");
  });

  test("to a partner that is full spreads the partner's logons too", () => {
    // South DC's own peak is 2,300 × 0.8 × 5.6 ÷ 900 = 11.45 a second, over 80% of 14.09.
    const site = hospitalWith({
      inputs: { peakFactor: 5.6 },
      locations: { "South DC": { failoverTo: "" } },
    });
    const { remedies, worst } = sizeDesign(site);
    expect(worst.banner).toMatch(
      /if North DC is lost.*spread logons in South DC over .* to reconnect/,
    );
    const remedy = remedies.find(({ mends }) => mends === "failover");
    expect(sizeDesign(applyRemedy(site, remedy)).failover[0].verdict).toBe("Likely holds");
  });

  test("that loses pooled desktops holds once they may be reused", () => {
    const site = hospitalWith({ inputs: { reuseInOutage: false } });
    const { failover, remedies } = sizeDesign(site);
    expect(failover[0].verdict).toBe("No pooled desktops");
    expect(sizeDesign(applyRemedy(site, remedies[0])).worst.status).toBe("pass");
  });
});

describe("taking the first remedy again and again", () => {
  function followed(site, size = sizeDesign) {
    for (let step = 0; step < 30; step++) {
      const result = size(site);
      if (result.remedies.length === 0) return result;
      site = applyRemedy(site, result.remedies[0]);
    }
    throw new Error("The remedies never end.");
  }

  test("mends two large data centres that fail over to each other", () => {
    const site = siteOf([
      { name: "London", users: 15_000, rttMs: 1, failoverTo: "Frankfurt" },
      { name: "Frankfurt", users: 12_000, rttMs: 20, failoverTo: "London" },
    ]);
    expect(sizeDesign(site).worst.status).toBe("fail");
    expect(followed(site).worst.status).toBe("pass");
  });

  test.each([
    ["an old release", siteOf([{ users: 500, rttMs: 1 }], { release: "1912" })],
    [
      "a far office",
      siteOf([
        { users: 500, rttMs: 1 },
        { users: 300, rttMs: 600, role: "office" },
      ]),
    ],
    ["a small VM", hospitalWith({ groups: { "Office staff": { ramGb: 4 } } })],
  ])("mends %s", (_, site) => {
    expect(sizeDesign(site).worst.status).not.toBe("pass");
    expect(followed(site).worst.status).toBe("pass");
  });

  test("leaves no load, in a random design, that does not pass", () => {
    // Only other locations or partners would mend what is left.
    const LEFT = [
      "Fits",
      "Likely holds",
      "No users",
      "No failover",
      "Run by Citrix",
      "VMs stay off",
      undefined,
    ];
    // An office that got its own servers would outgrow the tables.
    const withNearOffices = (site) => ({
      ...site,
      locations: site.locations.map((each) =>
        each.role === "office" ? { ...each, rttMs: 2 } : each,
      ),
    });
    const property = fc.property(anyDesign, (site) => {
      const { locations, failover } = followed(withNearOffices(site), sizeInLargestTables);
      const verdicts = [...locations, ...failover].flatMap(({ verdict, outageVerdict }) => [
        verdict,
        outageVerdict,
      ]);
      expect(verdicts.filter((verdict) => !LEFT.includes(verdict))).toEqual([]);
    });
    fc.assert(property, { numRuns: 15, endOnFailure: true });
  });
});
