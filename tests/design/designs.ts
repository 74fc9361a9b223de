import fc from "fast-check";
import { ADDIN_FUNCTIONS } from "../../functions/for-workbook";
import { readResult } from "../../sizing/read-result";
import { sizeSite } from "../../sizing/size-site";
import { exampleDesign } from "../../src/site/example-design";
import { exampleManufacturer } from "../../src/site/example-manufacturer";
import { COST_BASES } from "../../src/site/kinds";
import { newSite } from "../../src/site/site";
import { newCostLine } from "../../src/site/tables/costs";
import { GROUP_PRESETS } from "../../src/site/tables/groups";
import { HOST_MODEL_PRESETS, newHostModel } from "../../src/site/tables/host-models";
import { DEFAULT_INFRASTRUCTURE, newServer } from "../../src/site/tables/infrastructure";
import { newLocation } from "../../src/site/tables/locations";
import { newOwnedHosts } from "../../src/site/tables/owned-hosts";
import { createEvaluator } from "../../src/workbook/excelts/evaluate";
import { planWorkbook, sizesFor } from "../../workbook-templates/source/build/plan-workbook";

export const sizeDesign = (site) => sizeSite("site-design", site);

const evaluate = createEvaluator(ADDIN_FUNCTIONS);

/** Sizes one of `anyDesign` in tables of one size, which is far quicker and has spare rows too. */
export function sizeInLargestTables(site) {
  const plan = planWorkbook("site-design", site, {
    sizes: { ...LARGEST_SIZES, orderLines: LARGEST_SIZES.needs },
  });
  return readResult("site-design", site, plan, evaluate(plan));
}

/** An example, with changes to some rows by name, and to some inputs. */
export const hospitalWith = (changes = {}) => changed(exampleDesign(), changes);

export const manufacturerWith = (changes = {}) => changed(exampleManufacturer(), changes);

function changed(site, { inputs = {}, ...tables }: Record<string, any>) {
  for (const [table, changes] of Object.entries(tables)) {
    site[table] = site[table].map((row) => ({ ...row, ...changes[row.name] }));
  }
  return { ...site, inputs: { ...site.inputs, ...inputs } };
}

/** Replaces every number by a matcher that allows for binary noise. */
export function closeTo(value) {
  if (typeof value === "number") return expect.closeTo(value, 4);
  if (Array.isArray(value)) return value.map(closeTo);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, closeTo(each)]));
}

const one = fc.constantFrom;
const sometimes = (arbitrary, blank = null) =>
  fc.oneof({ weight: 3, arbitrary: one(blank) }, arbitrary);
const pick = fc.nat(20);

// A spreadsheet would take most of these for a number, a pattern or a formula.
const HOSTING_NAMES = ["007", "7", "A*", ">5"];
const OFFICE_NAMES = ["=1+1", "Aachen", "7.0", "TRUE", "<>", "~?"];
const GROUP_NAMES = ["7", "=1+1", "007", "*"];
const SHARES = [[1], [0.4, 0.6], [0.5, 0.5, 0], [0.1, 0.2, 0.3, 0.4]];

const rows = (count, row = {}) => Array(count).fill(row);
const LARGEST_SIZES = sizesFor(
  "site-design",
  {
    ...newSite([
      ...rows(HOSTING_NAMES.length),
      ...rows(OFFICE_NAMES.length + 1, { role: "office" }),
    ]),
    ...{ groups: rows(GROUP_NAMES.length), hostModels: rows(3), infrastructure: rows(8) },
    ...{ ownedHosts: rows(2), costs: rows(4) },
  },
  false,
);

const anyPlace = {
  users: fc.oneof(fc.integer({ min: 0, max: 6000 }), one(0, 140, 1000)),
  logonStart: sometimes(one("07:00", "07:10", "07:15", "23:55", "00:05"), ""),
  logonWindow: sometimes(one(5, 30, 90)),
  minLogonWindow: sometimes(one(20)),
  failoverRttMs: sometimes(one(40, 200, 400)),
  logonShare: sometimes(one(0.5)),
  peakFactor: sometimes(one(1.5)),
  parent: pick,
  own: sometimes(fc.record({ group: pick, part: one(0, 0.25, 1) })),
};

/** Valid designs with every kind of role, link, limit and price. */
export const anyDesign = fc
  .record({
    hosting: fc.array(
      fc.record({
        ...anyPlace,
        role: one("", "zone", "separate site"),
        rttMs: one(12, 45, 120, 249),
        failoverTo: pick,
        cloud: one(false, false, false, true),
      }),
      { minLength: 1, maxLength: HOSTING_NAMES.length },
    ),
    offices: fc.array(fc.record({ ...anyPlace, rttMs: one(null, 2, 2, 70, 200) }), {
      maxLength: OFFICE_NAMES.length,
    }),
    isMarked: fc.boolean(),
    shares: one(...SHARES),
    groups: fc.array(
      fc.record({
        preset: one(...GROUP_PRESETS.map(({ group }) => group)),
        failoverShare: one(0, 0.5, 1),
        vsimax: sometimes(one(200)),
        usersPerHost: sometimes(one(60)),
        model: one("Standard", "other"),
        maxRttMs: sometimes(one(100)),
        namedUserRatio: sometimes(one(2.5)),
        cloudPrice: one(0.83, 0.83, 0.5, null),
        cloudHours: sometimes(one(600)),
      }),
      { minLength: GROUP_NAMES.length, maxLength: GROUP_NAMES.length },
    ),
    management: one("Standard", "Standard", "Graphics", "Other", "none"),
    owned: fc.array(
      fc.record({
        at: pick,
        hostModel: one("Standard", "other"),
        count: one(2, 30),
        worth: one(null, 0.55),
        untilYear: one(null, 1, 2),
      }),
      { maxLength: 2 },
    ),
    costs: fc.array(
      fc.record({
        base: one(...COST_BASES),
        when: one("once", "yearly"),
        isNarrowed: fc.boolean(),
        price: one(0, 0.3, 60, 60, 380, null),
      }),
      { maxLength: 4, size: "max" },
    ),
    serverPrice: one(0, 900, 900, 900, null),
    inputs: fc.record({
      release: one("7.15", "2402"),
      userGrowth: one(0, 0.1),
      peakFactor: one(1, 2),
      antivirus: one("in-guest", "agentless", "none", "own figure"),
      densityCalibration: one(1, 1, 1.5),
      yearlyGrowth: one(0, 0.08, 0.3),
      hardwareLife: one(2, 5),
      controlPlane: one("own", "own", "DaaS"),
      vsimaxIncludesAntivirus: fc.boolean(),
      spareHosts: one(0, 1, 2),
      namedUserRatio: one(1, 1.5),
      ramCacheOffload: one(0, 0.5),
      raidLevel: one("RAID 10", "RAID 6"),
      reconnectWindow: one(5, 15),
      reuseInOutage: fc.boolean(),
      licencePrice: one(120, 120, null),
      supportRate: one(0, 0.1),
      years: one(3, 5),
    }),
  })
  .map(
    ({
      hosting,
      offices,
      isMarked,
      shares,
      groups,
      management,
      owned,
      costs,
      serverPrice,
      inputs,
    }) => {
      const names = HOSTING_NAMES.slice(0, hosting.length);
      const databases = names.filter(
        (_, index) => index === 0 || hosting[index].role === "separate site",
      );
      const among = (list, index) => ["", ...list][index % (list.length + 1)];
      const place = ({ own, ...entered }, more) => {
        const group = own?.group % shares.length;
        const count = shares.length === 1 ? entered.users : Math.floor(entered.users * own?.part);
        const groupUsers = own ? { [GROUP_NAMES[group]]: count } : {};
        return newLocation({ ...entered, groupUsers, ...more });
      };
      const locations = [
        ...offices.map((office, index) =>
          place(office, {
            name: OFFICE_NAMES[index],
            role: "office",
            parent: among(names, office.parent).toLowerCase(),
          }),
        ),
        ...hosting.map((each, index) =>
          place(each, {
            name: names[index],
            parent: databases.includes(names[index]) ? "" : among(databases, each.parent),
            failoverTo: among(
              names.filter((name) => name !== names[index]),
              each.failoverTo,
            ),
            ...(index === 0 && { role: "", rttMs: 1, primary: isMarked }),
          }),
        ),
      ];
      return {
        ...newSite(locations, {
          ...inputs,
          controllerPrice: 900,
          storagePricePerTb: 400,
          cloudServerPrice: 0.1,
          cloudStoragePrice: 150,
        }),
        ownedHosts: owned
          .filter(({ at }) => !hosting[at % names.length].cloud)
          .map(({ at, ...row }, index) =>
            newOwnedHosts({ ...row, name: `Old ${index}`, location: names[at % names.length] }),
          ),
        costs: costs.map(({ base, isNarrowed, ...row }, index) => {
          const only = base.byHostModel ? "standard" : base.byGroup ? GROUP_NAMES[0] : "";
          return newCostLine({
            ...row,
            name: `Cost ${index}`,
            per: base.name,
            only: isNarrowed ? only : "",
          });
        }),
        groups: shares.map((share, index) => {
          const { preset, model, ...own } = groups[index];
          return {
            ...preset,
            ...own,
            share,
            name: GROUP_NAMES[index],
            hostModel: preset.gpuGb ? "Graphics" : model,
          };
        }),
        hostModels: [
          ...HOST_MODEL_PRESETS.map((model) => ({ ...model, price: 30_000 })),
          newHostModel({ name: "Other", cores: 32, ramGb: 384, watts: 500, price: 15_000 }),
        ].map((model) => ({ ...model, management: model.name === management })),
        infrastructure: [
          ...DEFAULT_INFRASTRUCTURE.map((server) => ({ ...server, price: 1000 })),
          newServer({ name: "Files", per: "site", usersPerServer: 2000, price: serverPrice }),
          newServer({
            name: "Logs",
            per: "design",
            standby: 1,
            minimum: 0,
            usersPerServer: 3000,
            vmsPerServer: 900,
            price: 50,
          }),
        ],
      };
    },
  );
