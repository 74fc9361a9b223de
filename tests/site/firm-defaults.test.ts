import { withFirmDefaults } from "../../src/site/defaults/load";
import { exampleDesign } from "../../src/site/example-design";
import { newSite } from "../../src/site/site";
import { parseSiteFile, readSiteFile, writeDefaultsFile } from "../../src/site/site-file";
import { newGroup } from "../../src/site/tables/groups";
import { newHostModel } from "../../src/site/tables/host-models";
import { newLocation } from "../../src/site/tables/locations";
import { imported } from "../support/imported";

const fileOf = (content) => JSON.stringify({ formatVersion: 3, ...content });
const load = (site, text) => withFirmDefaults(site, parseSiteFile(text).defaults);
const sharesOf = ({ groups }) => Object.fromEntries(groups.map(({ name, share }) => [name, share]));
const siteB = (inputs = {}, location = {}) =>
  newSite([newLocation({ name: "Oslo", users: 500, ...location })], inputs);
const HOSPITALS = writeDefaultsFile(exampleDesign());

describe("saving", () => {
  const saved = (site) => JSON.parse(writeDefaultsFile(site));

  test("keeps the firm's assumptions and prices, and not the customer's growth, release or split", () => {
    const site = exampleDesign();
    Object.assign(site.inputs, { userGrowth: 0.3, spareHosts: 2, vsimax: 187 });
    site.groups[0].usersPerHost = 173;
    const { inputs, groups, hostModels } = saved(site);

    expect(inputs).toMatchObject({ spareHosts: 2, licencePrice: 120 });
    expect(hostModels).toMatchObject([{ price: 28000 }, { price: 61000 }]);
    expect(groups).toHaveLength(3);
    expect(writeDefaultsFile(site)).not.toMatch(/userGrowth|release|"share"|187|173|North|Health/);
  });

  test("puts back only what an import replaced", () => {
    let site = imported(exampleDesign(), "groups", 2, { iopsPerUser: 77 });
    site = imported(site, "groups", 1, { vcpus: 2, ramGb: 11.5 });
    site = imported(site, "groups", 1, { vcpus: 5 }, "later.xlsx");
    expect(saved(site).groups).toMatchObject([
      { name: "Office staff" },
      { name: "Clinicians", vcpus: 3, ramGb: 8, iopsPerUser: 35 },
      { name: "Radiologists", vcpus: 8, ramGb: 32, iopsPerUser: 40 },
    ]);
  });

  test("keeps a figure that was typed over an imported one", () => {
    const site = imported(newSite(), "groups", 0, { iopsPerUser: 77 });
    expect(readSiteFile(writeDefaultsFile(site)).groups[0].iopsPerUser).toBe(20);
    site.groups[0].iopsPerUser = 25;
    expect(saved(site).groups[0].iopsPerUser).toBe(25);
  });

  test("gives a format 2 file's imported group the figures of the preset that is like it", () => {
    const gpu = { delivery: "pooled desktops", usersPerVm: 1, gpuGb: 8 };
    const groups = [{ name: "Staff" }, { name: "CAD", ...gpu }].map((group) => ({
      ...{ ...group, vcpus: 7, ramGb: 7, iopsPerUser: 7, importedFrom: "old.csv" },
    }));
    expect(
      saved(readSiteFile(fileOf({ formatVersion: 2, locations: [], groups }))).groups,
    ).toMatchObject([
      { vcpus: 6, ramGb: 42, iopsPerUser: 20 },
      { vcpus: 8, ramGb: 32, iopsPerUser: 40 },
    ]);
  });

  test("leaves out an imported host model, even with its figures retyped, and moves its groups", () => {
    const design = exampleDesign();
    design.hostModels.push(newHostModel({ name: "Acme PROD" }));
    const site = imported(design, "hostModels", 2, { cores: 40, ramGb: 512 });
    Object.assign(site.hostModels[2], { cores: 44, ramGb: 640 });
    for (const group of site.groups) group.hostModel = "Acme PROD";

    expect(writeDefaultsFile(site)).not.toContain("Acme");
    expect(saved(site).groups.map(({ hostModel }) => hostModel)).toEqual([
      "Standard",
      "Standard",
      "Graphics",
    ]);
  });
});

describe("loading", () => {
  test("leaves an entry that the file does not hold", () => {
    const { site, warnings } = load(
      siteB({ peakFactor: 3 }),
      fileOf({ inputs: { spareHosts: 2 } }),
    );
    expect(site).toEqual(siteB({ peakFactor: 3, spareHosts: 2 }));
    expect(warnings).toEqual([]);
  });

  test("holds back what the user has entered, and names it", () => {
    const current = siteB({ peakFactor: 3 });
    current.hostModels = [{ ...current.hostModels[0], price: 25000 }];
    const { site, warnings } = load(current, HOSPITALS);

    expect(site.inputs).toMatchObject({ peakFactor: 3, licencePrice: 120 });
    expect(site.hostModels[0]).toMatchObject({ price: 25000, ramGb: 768 });
    expect(warnings[0]).toBe(
      "Not taken from the defaults: Peak factor (3 × stays, not 2 ×); Standard: Price (25,000 stays, not 28,000).",
    );
  });

  test("gives a new site the firm's tables, with all users in the first group, and says so", () => {
    const { site, warnings } = load(siteB(), HOSPITALS);
    const { hostModels, infrastructure } = exampleDesign();
    expect(site).toMatchObject({ hostModels, infrastructure });
    expect(sharesOf(site)).toEqual({ "Office staff": 1, Clinicians: 0, Radiologists: 0 });
    expect(warnings).toEqual([expect.stringContaining("Office staff has a share of 100%")]);
  });

  test.each([
    ["an imported figure", imported(siteB(), "groups", 0, { iopsPerUser: 9 })],
    ["a location's own count", siteB({}, { groupUsers: { "Knowledge workers": 50 } })],
  ])("brings the firm's groups and prices beside a group with %s", (_, current) => {
    const { site, warnings } = load(current, HOSPITALS);
    expect(site.groups[0]).toEqual(current.groups[0]);
    expect(sharesOf(site)).toEqual({
      "Knowledge workers": 1,
      "Office staff": 0,
      Clinicians: 0,
      Radiologists: 0,
    });
    expect(site.hostModels).toEqual(exampleDesign().hostModels);
    expect(warnings).toEqual(["Added with a share of 0%: Office staff; Clinicians; Radiologists."]);
  });

  test("takes a split and a release that a file holds, and says that they are a customer's", () => {
    const groups = [
      { name: "A", share: 0.3 },
      { name: "B", share: 0.7 },
    ];
    const { site, warnings } = load(siteB(), fileOf({ groups, inputs: { release: "2402" } }));
    expect([sharesOf(site), site.inputs.release]).toEqual([{ A: 0.3, B: 0.7 }, "2402"]);
    expect(warnings).toEqual([
      expect.stringMatching(/another customer: Product version \(2402\); the groups' shares/),
    ]);
  });

  test("keeps the site's own split over the file's", () => {
    const groups = exampleDesign().groups.map(({ name }, row) => ({
      name,
      share: Number(row === 2),
    }));
    const { site, warnings } = load(exampleDesign(), fileOf({ groups }));
    expect(site.groups).toEqual(exampleDesign().groups);
    expect(warnings[0]).toContain("the groups' shares.");
  });

  test("moves the default group to the firm's host model", () => {
    const hostModels = [{ name: "R760", cores: 64, ramGb: 1024, price: 31000 }];
    expect(load(siteB(), fileOf({ hostModels })).site).toMatchObject({
      hostModels,
      groups: [{ hostModel: "R760" }],
    });
  });

  test("names a server that the site removed, and a group that has no room", () => {
    const current = siteB();
    current.infrastructure = current.infrastructure.filter(({ name }) => name !== "Gateway");
    current.groups = [..."ABCDEFG"].map((name) =>
      newGroup({ name, hostModel: "Standard", share: 1 / 7 }),
    );
    const { site, warnings } = load(current, HOSPITALS);
    expect([site.infrastructure.length, site.groups.length]).toEqual([5, 8]);
    expect(warnings[0]).toMatch(
      /group Clinicians \(a site has at most 8\).*server Gateway \(this site has removed it\)/,
    );
  });

  test("leaves the host model that the user chose for the servers, or the choice of none", () => {
    const firm = fileOf({ hostModels: [{ name: "Big", cores: 64, ramGb: 512, management: true }] });
    const chosen = ({ hostModels }) => hostModels.filter((m) => m.management).map((m) => m.name);
    expect(chosen(load(siteB(), firm).site)).toEqual(["Big"]);

    const unticked = { ...siteB().hostModels[0], management: false };
    const small = newHostModel({ name: "Small", cores: 8, ramGb: 64, management: true });
    const { site, warnings } = load({ ...siteB(), hostModels: [unticked, small] }, firm);
    expect(chosen(site)).toEqual(["Small"]);
    expect(warnings.join()).toContain("Big: Runs the servers (no stays, not yes)");
    expect(chosen(load({ ...siteB(), hostModels: [unticked] }, firm).site)).toEqual([]);
  });

  test("twice changes no more than once", () => {
    const once = load(
      imported(siteB({ peakFactor: 3 }), "groups", 0, { vcpus: 4 }),
      HOSPITALS,
    ).site;
    expect(load(once, HOSPITALS).site).toEqual(once);
  });
});

test("cost lines and their prices carry over to the next customer", () => {
  const firm = newSite([], { cloudServerPrice: 0.1 });
  firm.costs = [
    { ...firm.costs[0], price: 60 },
    { name: "Backup", per: "host", when: "once", only: "Standard", price: 300 },
  ];
  const { site } = load(siteB(), writeDefaultsFile(firm));
  expect(site.costs).toEqual(firm.costs);
  expect(site.inputs.cloudServerPrice).toBe(0.1);
});
