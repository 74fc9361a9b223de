import { exampleDesign } from "../../src/site/example-design";
import { exampleSite } from "../../src/site/example-site";
import { readSiteFile, writeDefaultsFile } from "../../src/site/site-file";
import { newHostModel } from "../../src/site/tables/host-models";

/** The hospital, after a visit that measured and imported. */
function measuredDesign() {
  const site = exampleDesign();
  Object.assign(site.inputs, { arrayIops: 987_654, vsimax: 187, writeShare: 0.613, spareHosts: 2 });
  site.imports.writeShare = { file: "acme-disk.csv", value: 0.613 };
  site.hostModels.push(newHostModel({ name: "Acme PROD", cores: 40, importedFrom: "acme.xlsx" }));
  Object.assign(site.groups[0], { usersPerHost: 173 });
  Object.assign(site.groups[1], { ramGb: 11.5, hostModel: "Acme PROD", importedFrom: "acme.xlsx" });
  return site;
}

test("a firm's defaults hold nothing that was imported or measured at a customer", () => {
  expect(writeDefaultsFile(measuredDesign())).not.toMatch(
    /acme|Health|North|987654|187|0\.613|173|11\.5|"locations"/i,
  );
});

test("they carry the firm's assumptions, groups, hosts, infrastructure and prices", () => {
  const loaded = readSiteFile(writeDefaultsFile(measuredDesign()), exampleSite());
  expect(loaded.locations).toEqual(exampleSite().locations);
  expect(loaded.inputs).toMatchObject({ spareHosts: 2, licencePrice: 120, arrayIops: null });
  expect(loaded.groups).toMatchObject([
    { name: "Office staff", usersPerHost: null },
    { name: "Clinicians", ramGb: 6, hostModel: "Standard" },
    { name: "Radiologists", hostModel: "Graphics" },
  ]);
  expect(loaded.hostModels).toEqual(exampleDesign().hostModels);
  expect(loaded.infrastructure).toEqual(exampleDesign().infrastructure);
});
