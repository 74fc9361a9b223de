import { newSite } from "../../../../src/site/site";
import { Session } from "../../state/session";

const onCosts = (inputs = {}) =>
  Session.inBrowser(newSite([], inputs)).do({ type: "goTo", step: "prices" });
const pricesOf = ({ site }) => [site.hostModels[0].price, site.costs[0].price, site.costs[5].price];

test.each([
  ["two columns", "Standard host\t28000\nHypervisor\t190\nPower and cooling\t0.25"],
  ["typed lines", "standard: 28,000\nHypervisor 190\nPower and cooling = 0.25\n"],
  [
    "a decimal comma",
    "Artikel;Preis\r\nStandard;28.000\r\nHypervisor;190\r\nPower and cooling;0,25",
  ],
  ["other digits", "Standard\t２８０００\nHypervisor\t1.9E+02\nPower and cooling\t.25"],
  ["CSV", 'Name,Price\nStandard host,"28,000"\nHypervisor,190\nPower and cooling,0.25'],
  [
    "a quotation",
    "Quotation 17\n\nQty\tItem\tUnit price\tPrice\n4\tStandard hosts\t28 000\t112 000\n192\tHypervisor\t190\t36480\n100\tPower and cooling\t0.25\t25\n\tTotal\t\t148505",
  ],
])("reads %s", (_, text) => {
  const session = onCosts().paste(text);
  expect(pricesOf(session)).toEqual([28000, 190, 0.25]);
  expect(session.said).toBe("Pasted 3 prices.");
});

test("a new name becomes a cost line only with its basis, and twice is as once", () => {
  const text =
    "Name\tPer\tPaid\tPrice\nBackup\thost\tyearly\t300\nTraining\t\t\t9000\nHypervisor\tsocket\t\t5000";
  const session = onCosts().paste(text).paste(text);
  expect(session.site.costs.slice(7)).toMatchObject([
    { name: "Backup", per: "host", when: "yearly", price: 300 },
  ]);
  expect(session.site.costs[0].price).toBeNull();
  expect(session.said).toMatch(/has the name: Training\..*that Per or Paid: Hypervisor\./);
});

test("a monthly price is not taken for a yearly one, and a missing one is named", () => {
  const session = onCosts().paste(
    "Item\tPer\tPrice\nCitrix licences\tuser per month\t12\nGateway\t\ton request",
  );
  expect(session.site.inputs.licencePrice).toBeNull();
  expect(session.said).toMatch(
    /Per or Paid: Citrix licences\. No price in the list for: Gateway\./,
  );
});

test("the list's currency fills a blank one", () => {
  expect(onCosts().paste("Hypervisor\t€190").site.inputs.currency).toBe("€");
  expect(onCosts({ currency: "EUR" }).paste("Hypervisor\t190 €").site.costs[0].price).toBe(190);
});

test.each([
  ["Standard\t28.000\nHypervisor\t190", /Row 1, column B: .28.000. is ambiguous/],
  ["Standard\t4\t28000\nHypervisor\t192\t190", /Row 1 has several figures/],
  ["Item\tQty\tPrice\nStandard\t4\t112000", /may be a line's total/],
  ["Name,Price\nStandard,28,000", /put a price that has a comma in quotes/],
  ["Standard\t$28000\nHypervisor\t$190", /in \$, and the design's in EUR/],
  ["Hypervisor\t190\nHypervisor\t200", /two prices for Hypervisor/],
  ["Hypervisor\t190\nStandard\t28k", /Row 2, column B: .28k. is not a number/],
  ["28000\n190", /these prices have no names/i],
  ["Hypervisor\t190\n".repeat(501), /at most 500 lines/],
])("refuses list %#, and changes nothing", (text, cause) => {
  const session = onCosts({ currency: "EUR" }).paste(text);
  expect(session.said).toMatch(cause);
  expect(pricesOf(session)).toEqual([null, null, null]);
});
