import { exampleDesign } from "../../../src/site/example-design";
import { exampleSite } from "../../../src/site/example-site";
import { TEMPLATE_IDS } from "../../../workbook-templates/source/templates";
import { hospitalWith } from "../../design/designs";
import { quickReport, sectionsIn, sizedAs, textIn } from "../../support/docx";
import { imported } from "../../support/imported";
import { HOSTILE_NAMES, siteOf, withInputs } from "../../support/sites";

const reportOn = (site, template?) => quickReport(sizedAs("Own", site, template));
const hospital = exampleDesign();
const RECOMMENDS = /We recommend|to buy now|The order/;

test("a design that fails says so on its cover and first page, and recommends nothing", async () => {
  // 4,800 users in 2 minutes are 40 launches a second, and 23.2 is the most ever measured.
  const bytes = await reportOn(withInputs(hospital, { logonWindow: 2 }));
  const sections = sectionsIn(bytes);
  expect(sections[""].at(-1)).toMatch(/^This design fails/);
  expect(sections.Summary[0]).toMatch(/^This design fails/);
  expect(sections.Summary).toContain(
    "If a data centre is lost, can its partner take the users who move? No, not on losing North DC and South DC.",
  );
  expect(textIn(bytes)).not.toMatch(RECOMMENDS);
});

test("a design with an open price names it, and recommends nothing", async () => {
  const bytes = await reportOn(withInputs(hospital, { licencePrice: null }));
  // The hospital costs 18,524,625, of which 9,000 users × 120 × 5 years are its licences.
  expect(sectionsIn(bytes).Summary.join()).toMatch(
    /^This design is not fully priced.*about 13\.1 million EUR over 5 years\. Still without one: Citrix licences\./,
  );
  expect(textIn(bytes)).not.toMatch(RECOMMENDS);
});

test("a design with a wrong input has no figures", async () => {
  const site = hospitalWith({ locations: { "Billing office": { parent: "Suoth DC" } } });
  const text = textIn(await reportOn(site));
  expect(text).toContain("This design is incomplete");
  expect(text).not.toMatch(/\d/);
});

test("each risk is given once, and none that is for the author", async () => {
  const design = sizedAs("Own", hospital);
  const text = textIn(await quickReport(design));
  const times = design.result.riskDetails.map(({ action }) => text.split(action).length - 1);
  expect(times).toEqual(design.result.risks.map((risk) => (risk.includes("example") ? 0 : 1)));
  expect(times).toContain(0);
});

test("a small site leaves out the sections with nothing to say", async () => {
  const sections = sectionsIn(await reportOn(siteOf([{ users: 180, rttMs: 1 }])));
  expect(Object.keys(sections).slice(1)).toEqual([
    ...["Summary", "The design", "Equipment", "Tests to run before buying"],
    ...["Assumptions and sources", "Terms"],
  ]);
});

test("a cheaper option is named with what it gives up, and a better one is admitted", async () => {
  const alone = hospital.locations.map((location) => ({ ...location, failoverTo: "" }));
  const options = [
    sizedAs("Alone", { ...hospital, locations: alone }),
    sizedAs("Discount", withInputs(hospital, { licencePrice: 100 })),
  ];
  const { Options } = sectionsIn(await quickReport(sizedAs("Own", hospital), options));
  // North DC's 3,100 users against 756; and 9,000 users × 20 × 5 years.
  expect(Options[1]).toMatch(/^“Alone” costs .* less and leaves 2,344 more users without service/);
  expect(Options[2]).toBe(
    "“Discount” costs about 900,000 EUR less and does as well in the checks.",
  );
});

test("each assumption says how it is known", async () => {
  const site = imported(hospital, "groups", 0, { usersPerHost: 70 }, "test.csv");
  site.inputs = { ...site.inputs, writeShare: 0.7 };
  site.imports = { writeShare: { file: "disk.csv", value: 0.7 } };
  const text = sectionsIn(await reportOn(site))["Assumptions and sources"].join("|");
  for (const row of [
    "Office staff|70, limited by processors|Measured",
    "today|6,000|Entered",
    "Write share|70%|Imported",
    "Citrix release|2402|Entered",
    "logon rush|15 min|Assumed",
  ]) {
    expect(text).toContain(row);
  }
});

test("users from a list are marked as imported", async () => {
  const site = siteOf([{ users: 180, rttMs: 1, importedFrom: "list.csv" }]);
  expect(textIn(await reportOn(site, "zone-planner"))).toContain("today\n180\nImported");
});

test.each(TEMPLATE_IDS)(
  "%s names every location, and has no gap in its words",
  async (template) => {
    const text = textIn(await reportOn(exampleSite(), template));
    for (const { name } of exampleSite().locations) expect(text).toContain(name);
    expect(text).not.toMatch(/undefined|null|NaN|false| [.,]|\.\./);
  },
);

test("users' text stays text", async () => {
  const locations = HOSTILE_NAMES.map((name) => ({ name, users: 10, rttMs: 10 }));
  const customer = "</w:t> & {PAGE}";
  const texts = Object.values(sectionsIn(await reportOn(siteOf(locations, { customer })))).flat();
  expect(texts).toEqual(expect.arrayContaining([customer, ...HOSTILE_NAMES]));
});
