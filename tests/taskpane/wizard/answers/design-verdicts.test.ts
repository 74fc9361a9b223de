import { sizeSite } from "../../../../sizing/size-site";
import { newSite } from "../../../../src/site/site";
import { newLocation } from "../../../../src/site/tables/locations";
import { remediesOn } from "../../../../taskpane/wizard/answers/step-remedies";
import { summariseStep } from "../../../../taskpane/wizard/answers/step-summary";
import { graphOf } from "../../../../taskpane/wizard/design/diagram/graph";
import { applyRemedy } from "../../../../workbook-templates/source/remedy";

const HQ = newLocation({ name: "HQ", users: 180, rttMs: 1 });
const withOffice = (rttMs) =>
  newSite([HQ, newLocation({ name: "Far", users: 20, rttMs, role: "office" })]);
const crowded = () => {
  const site = newSite([HQ]);
  return { ...site, groups: [{ ...site.groups[0], usersPerVm: 50, ramGb: 8 }] };
};
const textsOn = (step, result) => summariseStep(result, step).verdicts.map(({ text }) => text);

test("180 users in one data centre have nothing to fix", () => {
  const result = sizeSite("site-design", newSite([HQ]));
  expect(summariseStep(result, "locations")).toEqual({
    verdicts: [{ verdict: "Fits", text: "Fits: 1" }],
    figures: "2 controllers · 4 hosts",
  });
  expect(result.remedies).toEqual([]);
});

test.each([
  ["Latency: Too far", "locations", withOffice(600)],
  ["Latency: Slow", "locations", withOffice(200)],
  ["Groups: VM too small", "hosts", crowded()],
  ["Slow logons: 1", "logon", newSite([HQ], { logonWindow: 2 })],
  ["Unsupported", "version", newSite([HQ], { release: "1912" })],
])("“%s” shows on the %s step, with a remedy that ends it", (text, step, site) => {
  const result = sizeSite("site-design", site);
  expect(textsOn(step, result)).toContain(text);
  const [remedy] = remediesOn(step, result);
  expect(textsOn(step, sizeSite("site-design", applyRemedy(site, remedy)))).not.toContain(text);
});

test("the diagram shows a far office, DaaS and the cloud", () => {
  const site = withOffice(600);
  site.locations[0] = { ...HQ, cloud: true };
  site.inputs.controlPlane = "DaaS";
  const { nodes } = graphOf(sizeSite("site-design", site)).sites[0];
  expect(nodes.flatMap(({ lines }) => lines.map(({ text }) => text))).toEqual(
    expect.arrayContaining([
      "Cloud · 2 connectors",
      "Logons: Run by Citrix",
      "If lost: No failover",
      "Latency: Too far",
    ]),
  );
});
