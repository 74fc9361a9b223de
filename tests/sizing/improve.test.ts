import fc from "fast-check";
import { improve } from "../../sizing/improve/improve";
import { descend } from "../../sizing/improve/search";
import { applyMoves } from "../../sizing/improve/suggestion";
import { newCostLine } from "../../src/site/tables/costs";
import { newHostModel } from "../../src/site/tables/host-models";
import { VERDICTS_BY_STATUS } from "../../workbook-templates/source/verdicts";
import { hospitalWith, sizeDesign } from "../design/designs";

const improveDesign = (site) => improve({ template: "site-design", site });

const LARGE = { name: "Large", cpu: "Xeon Gold 6442Y", cores: 48, ramGb: 1024, price: 30_500 };
const HUGE = { name: "Huge", cores: 256, ramGb: 8192, price: 60_000 };

/** The hospital without its cost lines, and with more host models. */
function hospitalAnd(models, changes = {}) {
  const site = hospitalWith(changes);
  return { ...site, costs: [], hostModels: [...site.hostModels, ...models.map(newHostModel)] };
}

const WORST_FIRST = [...VERDICTS_BY_STATUS.fail, ...VERDICTS_BY_STATUS.warn];
const badness = ({ locations, failover, groups }) =>
  [...locations, ...failover, ...groups].flatMap((row) =>
    Object.entries(row)
      .filter(([key]) => /verdict$/i.test(key))
      .map(([, verdict]) =>
        WORST_FIRST.includes(verdict) ? 99 - WORST_FIRST.indexOf(verdict) : 0,
      ),
  );

/** The lowest priced cost over every combination, each in a full sizing. */
function lowestByFullSizings(site) {
  const { hostModels } = site;
  let variants = [site];
  site.groups.forEach((group, row) => {
    if (group.usersPerHost !== null) return;
    const allowed = hostModels.filter(({ gpus }) => group.gpuGb || !gpus);
    variants = variants.flatMap((each) =>
      allowed.map(({ name }) => ({
        ...each,
        groups: each.groups.with(row, { ...group, hostModel: name }),
      })),
    );
  });
  if (hostModels.some(({ management }) => management)) {
    const markedOn = (model) => hostModels.map((each) => ({ ...each, management: each === model }));
    variants = variants.flatMap((each) =>
      hostModels.map((model) => ({ ...each, hostModels: markedOn(model) })),
    );
  }
  const before = badness(sizeDesign(site));
  const counting = variants
    .map(sizeDesign)
    .filter(({ problems }) => problems.length === 0)
    .filter((result) => badness(result).every((now, place) => now <= before[place]));
  return Math.min(...counting.map(({ totals }) => totals.pricedCost));
}

const one = fc.constantFrom;
const anyCatalogue = fc
  .record({
    model: fc.record({
      name: one("Other"),
      cores: one(32, 64, 128),
      ramGb: one(512, 1536, 3072),
      minimum: one(null, 4),
      price: fc.integer({ min: 15_000, max: 60_000 }),
    }),
    management: fc.boolean(),
    userGrowth: one(0, 0.3),
    maxLogonsPerHost: one(6, 12),
    usersPerHost: one(null, null, 150),
  })
  .map(({ model, management, usersPerHost, ...inputs }) =>
    hospitalAnd([model], {
      inputs,
      hostModels: { Standard: { management } },
      groups: { "Office staff": { usersPerHost }, Radiologists: { usersPerHost: 18 } },
    }),
  );

test("the search equals trying every combination, and each suggestion keeps its promise", () => {
  let promises = 0;
  const property = fc.property(anyCatalogue, (site) => {
    const { best, suggestions, isExhaustive } = improveDesign(site);
    expect(isExhaustive).toBe(true);
    expect(best.pricedCost).toBeCloseTo(lowestByFullSizings(site), 2);
    for (const { moves, hosts, cost } of suggestions) {
      expect(sizeDesign(applyMoves(site, moves)).totals).toMatchObject({ hosts, cost });
      promises++;
    }
  });
  fc.assert(property, { numRuns: 6, endOnFailure: true });
  expect(promises).toBeGreaterThan(2);
});

test("a suggestion says what moves, and what that saves", () => {
  const site = hospitalAnd([LARGE]);
  const onLarge = (...groups) =>
    sizeDesign(
      hospitalAnd([LARGE], {
        groups: Object.fromEntries(groups.map((name) => [name, { hostModel: "Large" }])),
      }),
    ).totals;
  const [now, moved] = [onLarge(), onLarge("Clinicians")];
  const saved = Math.round(now.cost - moved.cost).toLocaleString("en-US");
  expect(improveDesign(site).suggestions).toContainEqual(
    expect.objectContaining({
      text: `Run Clinicians on Large hosts: ${now.hosts - moved.hosts} fewer hosts, ${saved} EUR less`,
      cautions: [],
    }),
  );
});

test("a verdict may not get worse, even beneath the worst one", () => {
  const site = hospitalAnd([HUGE], { locations: { "Billing office": { rttMs: 900 } } });
  const everything = ["Office staff", "Clinicians"].map((group) => ({ group, hostModel: "Huge" }));
  const [before, tempting] = [site, applyMoves(site, everything)].map(sizeDesign);
  expect([before.worst.verdict, tempting.worst.verdict]).toEqual(["Too far", "Too far"]);
  expect(tempting.failover.map(({ verdict }) => verdict)).toContain("Slow logons");

  const { best, notes } = improveDesign(site);
  expect(best.cost).toBeGreaterThan(tempting.totals.cost);
  expect(best.cost).toBeCloseTo(lowestByFullSizings(site), 2);
  expect(notes[0]).toMatch(/^The design fails \(Too far\)/);
});

test("a measured group stays, a plain one keeps off GPUs, and an unpriced model is not free", () => {
  const { suggestions, notes, summary } = improveDesign(
    hospitalAnd([{ ...LARGE, price: null }], {
      hostModels: { Graphics: { price: 1 } },
      groups: { Radiologists: { usersPerHost: 18 } },
    }),
  );
  expect({ suggestions, notes }).toEqual({
    suggestions: [],
    notes: [
      "Nothing moves to or from Large hosts until they have a price.",
      "Radiologists stays on Graphics hosts, where its density was measured.",
    ],
  });
  expect(summary).toMatch(/^Nothing can move/);
});

test("a saving names the open lines that it changes, and a licence that it only escapes", () => {
  const costs = [
    newCostLine({ name: "Hypervisor", per: "core" }),
    newCostLine({ name: "Links", per: "Mbps" }),
    newCostLine({
      name: "Windows Server",
      per: "core",
      when: "once",
      only: "Standard",
      price: 380,
    }),
  ];
  const [first] = improveDesign({ ...hospitalAnd([LARGE]), costs }).suggestions;
  expect(first).toMatchObject({ cost: null, pricedCost: expect.any(Number) });
  // All 95 Standard hosts go, with 48 cores each.
  expect(first.cautions).toEqual([
    "Part of the saving comes from 1,732,800 EUR less of Windows Server, which is entered only for Standard hosts. If Large hosts need it too, add that cost line and search again.",
    "It needs less of Hypervisor. That is not priced, so the saving leaves it out.",
  ]);
});

test("with one priced model, it says what to enter and what is idle", () => {
  const site = hospitalAnd([], {
    hostModels: { Graphics: { price: null } },
    groups: { "Office staff": { usersPerHost: 350 }, Clinicians: { usersPerHost: 135, ramGb: 8 } },
  });
  const { summary, idle, tried } = improveDesign({
    ...site,
    inputs: { ...site.inputs, antivirus: "none" },
  });
  expect({ summary, tried }).toEqual({
    summary: expect.stringMatching(/^Enter at least two/),
    tried: 0,
  });
  // RAM holds 17 of the 25 session hosts that the CPU would, and 92 of the 135 desktops.
  expect(idle[0]).toBe(
    "Standard hosts at North DC and South DC: RAM binds; 32% of the CPU is unused.",
  );
});

test("a design with a failed check, or of another template, is told what it needs", () => {
  const broken = hospitalAnd([LARGE], { groups: { Clinicians: { share: 0.5 } } });
  expect(improveDesign(broken).summary).toBe(
    "Correct the design first. The groups' shares add up to 90%, not 100%.",
  );
  expect(improve({ template: "site-sizing", site: broken }).summary).toMatch(
    /needs the Site design/,
  );
});

describe("where there are too many combinations", () => {
  const options = Array(8).fill(["A", "B", "C"]);
  /** Each pool in use costs 100, so that no single move pays. The first two cost least on C. */
  const costOf = (each) =>
    100 * new Set(each).size +
    each.reduce((sum, model, row) => sum + { A: 90, B: 70, C: row < 2 ? 1 : 99 }[model], 0);

  function searched(limit) {
    const seen = new Map();
    const noting = (each) => seen.set(each.join(""), costOf(each)).get(each.join(""));
    descend({ options, costOf: noting }, () => seen.size >= limit);
    return seen;
  }

  test("the search finds savings that take several moves at once", () => {
    expect([...searched(256)].sort(([, a], [, b]) => a - b)[0]).toEqual(["CCBBBBBB", 622]);
  });

  test("it stops at its limit", () => {
    expect(searched(20).size).toBe(20);
  });
});
