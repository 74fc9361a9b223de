import { exampleDesign } from "../../src/site/example-design";
import { readSiteFile, writeSiteFile } from "../../src/site/site-file";
import { marksOf } from "../../src/site/tables/row-marks";
import { fillWorkbook } from "../../sizing/fill-workbook";
import { draftOf, readDraft } from "../../taskpane/state/draft";
import { withEntry } from "../../taskpane/state/edits";
import { tableLines } from "../../taskpane/wizard/steps/table-origins";
import { newSite } from "../../src/site/site";
import { imported } from "../support/imported";
import { read } from "../support/input-files";

const twiceImported = () =>
  imported(
    imported(exampleDesign(), "groups", 0, { vcpus: 4, ramGb: 24 }, "vms.xlsx"),
    "groups",
    0,
    { iopsPerUser: 11.5 },
    "disk.csv",
  );

const edited = (site, values) => ({
  ...site,
  groups: site.groups.with(0, { ...site.groups[0], ...values }),
});

describe.each([
  ["a site file", async (site, values) => readSiteFile(writeSiteFile(edited(site, values)))],
  [
    "the pane",
    async (site, values) => {
      const type = (draft, [field, entry]) =>
        withEntry(draft, { table: "groups", row: 0, field }, entry);
      return readDraft(Object.entries(values).reduce(type, draftOf(site))).site;
    },
  ],
])("in %s", (_, overtype) => {
  test.each([
    [{ diskGb: 1 }, "vms.xlsx; disk.csv", ["vcpus", "ramGb", "iopsPerUser"]],
    [{ vcpus: 8 }, "vms.xlsx; disk.csv", ["ramGb", "iopsPerUser"]],
    [{ iopsPerUser: 20 }, "vms.xlsx", ["vcpus", "ramGb"]],
    [{ vcpus: 8, ramGb: 32, iopsPerUser: 20 }, "", []],
  ])("typing %j leaves the marks of “%s”", async (values, files, keys) => {
    const [group] = (await overtype(twiceImported(), values)).groups;
    expect([group.importedFrom, marksOf(group).map(({ key }) => key)]).toEqual([files, keys]);
  });
});

test("a value that is overtyped in the sheet loses its mark", async () => {
  const site = edited(twiceImported(), { iopsPerUser: 20 });
  const { bytes } = await fillWorkbook("site-design", site, { edition: "values" });
  expect(read(bytes).site.groups[0]).toMatchObject({
    importedFrom: "vms.xlsx",
    importedValues: "vcpus=4 was 6 from vms.xlsx; ramGb=24 was 42 from vms.xlsx",
  });
});

test("any name of a file or a row can be in a mark", () => {
  const name = 'A "b"; c=1 from d\\';
  const site = { ...newSite(), hostModels: [{ ...newSite().hostModels[0], name, cores: null }] };
  const [model] = imported(site, "hostModels", 0, { cores: 8 }, "x; y=2 from z.csv").hostModels;
  expect(marksOf(model)).toMatchObject([
    { key: "cores", file: "x, y=2 from z.csv" },
    { key: "name", file: "x, y=2 from z.csv" },
  ]);
});

test("Review lists an imported figure as imported, and its table as the default still", () => {
  const site = imported(newSite(), "groups", 0, { iopsPerUser: 11.5 }, "disk.csv");
  expect(tableLines(site, "groups", "imported")).toMatchObject([
    { label: "Knowledge workers: IOPS per user", value: "11.5", file: "disk.csv" },
  ]);
  expect(tableLines(site, "groups", "entered")).toEqual([]);
  expect(tableLines(site, "groups", "default")).toMatchObject([{ label: "Groups" }]);
  expect(tableLines(edited(site, { kbps: 1 }), "groups", "entered")).toHaveLength(1);
});
