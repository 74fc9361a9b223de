import { exampleDesign } from "../../../../src/site/example-design";
import { newSite } from "../../../../src/site/site";
import { layOutInColumn } from "../../../../taskpane/wizard/design/diagram/column-layout";
import { describeLocations } from "../../../../taskpane/wizard/design/diagram/describe";
import { graphOf } from "../../../../taskpane/wizard/design/diagram/graph";
import { layOutInLayers } from "../../../../taskpane/wizard/design/diagram/layered-layout";
import { sizeSite } from "../../../../sizing/size-site";
import { twoSites } from "../../../support/hospital-options";
import { branches } from "../../../support/sites";

const size = (site) => sizeSite("site-design", site);
const titles = ({ sites }) => sites.map(({ nodes }) => nodes.map(({ title }) => title));

const hospital = size(exampleDesign());
const clinics = branches(40).map((each) => ({ ...each, users: 100, role: "office" }));
const GRAPHS = {
  hospital: graphOf(hospital),
  twoSites: graphOf(size(twoSites)),
  clinics: graphOf(size(newSite([...exampleDesign().locations.slice(0, 2), ...clinics]))),
  bareList: graphOf(size(newSite(branches(20)))),
};

test("shows each site with its zones and offices, and the failover links", () => {
  expect(titles(GRAPHS.hospital)).toEqual([["North DC", "2 offices", "South DC", "3 offices"]]);
  expect(titles(GRAPHS.twoSites)).toEqual([
    ["North DC", "2 offices"],
    ["South DC", "3 offices"],
  ]);
  expect(GRAPHS.hospital.failovers).toHaveLength(2);
  expect(GRAPHS.hospital.sites[0].nodes[0].lines.slice(0, 3)).toEqual([
    { text: "Primary · 3,100 users" },
    { text: "55 hosts · 3 controllers" },
    { text: "Logons: Fits", verdict: "Fits" },
  ]);
  expect(GRAPHS.hospital.sites[0].nodes[0].lines.slice(-2)).toEqual([
    { text: "If lost: Likely holds", verdict: "Likely holds" },
    { text: "600 then lose service" },
  ]);
});

test("folds many offices, and many plain zones, into one node", () => {
  expect(titles(GRAPHS.clinics)).toEqual([["North DC", "40 offices", "South DC"]]);
  expect(GRAPHS.clinics.sites[0].nodes[1].lines[0]).toEqual({ text: "4,000 users" });
  // Branches 8 and 16 are 260 and 266 ms away.
  expect(titles(GRAPHS.bareList)).toEqual([["Branch 1", "17 zones"], ["Branch 8"], ["Branch 16"]]);
});

test("says the same in words", () => {
  const [[name, text]] = describeLocations(hospital);
  expect(name).toBe("North DC");
  expect(text).toContain("Offices: General Hospital (2,100), Northern clinics (1,000).");
  expect(text).toContain("2,500 users move and 600 have no service.");
});

test.each(Object.entries(GRAPHS))("%s: no node overlaps another or leaves its site", (_, graph) => {
  const overlap = (a, b) =>
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  const contains = (a, b) =>
    a.x <= b.x && a.y <= b.y && a.x + a.width >= b.x + b.width && a.y + a.height >= b.y + b.height;
  for (const { nodes, sites, width, height } of [
    layOutInLayers(graph),
    layOutInColumn(graph, 220),
  ]) {
    for (const node of nodes) {
      expect(nodes.filter((other) => overlap(node, other))).toEqual([node]);
      expect(sites.filter((site) => contains(site, node))).toHaveLength(1);
    }
    expect(sites.every((site) => contains({ x: 0, y: 0, width, height }, site))).toBe(true);
  }
});
