import { sizeSite } from "../../../../sizing/size-site";
import { exampleManufacturer } from "../../../../src/site/example-manufacturer";
import { newSite } from "../../../../src/site/site";
import { newLocation } from "../../../../src/site/tables/locations";
import { newOwnedHosts } from "../../../../src/site/tables/owned-hosts";
import { draftOf, readDraft } from "../../../../taskpane/state/draft";
import { describePrice } from "../../../../taskpane/wizard/costs/describe-price";
import { isOpen, priceLines, withPrices } from "../../../../taskpane/wizard/costs/price-lines";

const smallSite = (inputs = {}) =>
  newSite([newLocation({ name: "HQ", users: 180, rttMs: 1 })], inputs);
const linesOf = (site) => priceLines(draftOf(site), sizeSite("site-design", site));
const described = (site, label) =>
  describePrice(
    linesOf(site).find((line) => line.label === label),
    site.inputs.years,
  );

test("a bare list is asked only for what it has a quantity of", () => {
  expect(
    linesOf(smallSite())
      .filter(isOpen)
      .map(({ label }) => label),
  ).toEqual([
    ...["Standard host", "Delivery Controller", "StoreFront", "Provisioning server", "SQL Server"],
    ...["Gateway", "Director", "Licence server", "Storage", "Citrix licences", "Hypervisor"],
    ...["Windows Server", "RDS licence", "Power and cooling"],
  ]);
});

test("a line says its quantity, and its total once it has a price", () => {
  const site = smallSite({ licencePrice: 100 });
  site.costs = site.costs.map((line) => ({ ...line, price: 10 }));
  expect(described(site, "Standard host")).toBe("Per host. 4 hosts.");
  expect(described(site, "Citrix licences")).toBe(
    "Per named user a year. 180 named users: 90,000 over 5 years.",
  );
  // 4 hosts of 48 cores.
  expect(described(site, "Hypervisor")).toBe("Per core a year. 192 cores: 9,600 over 5 years.");
  expect(described(site, "Windows Server")).toBe("Per core, once. 192 cores: 1,920 over 5 years.");
});

test("the manufacturer's purchases add up to the worked figure, and its cloud is asked for", () => {
  const lines = linesOf(exampleManufacturer()).filter(({ usage }) => usage);
  const ofKind = (wanted) => lines.filter(({ kind }) => kind === wanted);
  expect(ofKind("purchase").reduce((sum, { usage }) => sum + usage.cost, 0)).toBeCloseTo(
    2_476_163,
    0,
  );
  expect(ofKind("cloud").map(({ label }) => label)).toEqual([
    ...["Cloud VMs of Shop floor", "Cloud VMs of Office staff", "Cloud servers", "Cloud storage"],
  ]);
});

const owning = () => ({
  ...smallSite({ supportRate: 0.1 }),
  ownedHosts: [newOwnedHosts({ name: "Old", location: "HQ", hostModel: "Standard", count: 9 })],
});
const inCloud = () => {
  const site = smallSite({ controlPlane: "DaaS" });
  site.locations[0].cloud = true;
  return site;
};

test.each([smallSite, owning, inCloud])(
  "the prices asked for are all that a total needs",
  (siteOf) => {
    const open = linesOf(siteOf()).filter(isOpen);
    const costWith = (lines) => {
      const draft = withPrices(
        draftOf(siteOf()),
        lines.map(({ place }) => ({ place, entry: 1 })),
      );
      return sizeSite("site-design", readDraft(draft).site).totals.cost;
    };
    expect(costWith(open)).toBeGreaterThan(0);
    expect(costWith(open.slice(1))).toBeNull();
  },
);
