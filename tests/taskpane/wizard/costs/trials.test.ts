import { openOption } from "../../../../sizing/options/design";
import { sizeSite } from "../../../../sizing/size-site";
import { exampleManufacturer } from "../../../../src/site/example-manufacturer";
import { IN_THE_CLOUD, pricing, trying, WITH_DAAS } from "../../../../taskpane/wizard/costs/trials";
import { draftOf } from "../../../../taskpane/state/draft";
import { priceLines } from "../../../../taskpane/wizard/costs/price-lines";
import { Session } from "../../state/session";

const tryOut = (session, trial) => session.do(trying(session.state.options, trial, session.design));
const optionOf = (session) => openOption(session.state.options[0]);

function withLicence(session, licencePrice, shared = []) {
  const { name, template, site } = optionOf(session);
  const priced = { template, site: { ...site, inputs: { ...site.inputs, licencePrice } } };
  return session.do(pricing(session.state.options, name, priced, { site: session.site, shared }));
}

test("DaaS has no cost until its own licence is priced, and the design stays as it is", () => {
  const session = tryOut(Session.inBrowser(exampleManufacturer()), WITH_DAAS);
  expect(session.optionNames).toEqual(["With DaaS"]);
  expect(sizeSite("site-design", optionOf(session).site).totals.cost).toBeNull();

  const { totals } = sizeSite("site-design", optionOf(withLicence(session, 120)).site);
  expect([totals.controllers, totals.hosts, Math.round(totals.cost)]).toEqual([10, 70, 16_412_096]);
  expect(session.site).toEqual(exampleManufacturer());
});

test("trying again follows the design, and keeps the option's own prices", () => {
  const session = withLicence(tryOut(Session.inBrowser(exampleManufacturer()), WITH_DAAS), 200);
  tryOut(session.set("years", 7), WITH_DAAS);
  expect(session.optionNames).toEqual(["With DaaS"]);
  expect(optionOf(session).site.inputs).toMatchObject({ years: 7, licencePrice: 200 });
});

test("in the cloud, every data centre is rented and no check fails", () => {
  const { site } = optionOf(tryOut(Session.inBrowser(exampleManufacturer()), IN_THE_CLOUD));
  expect(site.locations.filter(({ cloud }) => cloud)).toHaveLength(4);
  expect(sizeSite("site-design", site)).toMatchObject({
    problems: [],
    pools: [],
    totals: { hosts: 0 },
  });
  expect(IN_THE_CLOUD.appliesTo(site)).toBe(false);
});

test("a price that the design lacks too is typed once", () => {
  const session = Session.inBrowser(exampleManufacturer()).set("storagePricePerTb", null);
  const shared = priceLines(draftOf(exampleManufacturer())).filter(
    ({ label }) => label === "Storage",
  );
  withLicence(tryOut(session, WITH_DAAS), 200, shared);
  expect(session.site.inputs).toMatchObject({ storagePricePerTb: 400, licencePrice: 120 });
});

test("what the wizard does not ask with DaaS changes nothing", () => {
  const site = WITH_DAAS.change(exampleManufacturer());
  const unasked = {
    longestWait: 0.1,
    brokerCalibration: 0.1,
    usersPerController: 100,
    enumerationsPerUser: 1,
    enumerationCap: 10,
  };
  const changed = { ...site, inputs: { ...site.inputs, ...unasked } };
  const figuresOf = (each) => {
    const { worst, locations, order } = sizeSite("site-design", each);
    return { worst, locations, order };
  };
  expect(figuresOf(changed)).toEqual(figuresOf(site));
});
