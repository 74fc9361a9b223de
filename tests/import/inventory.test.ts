import { Interview } from "../../src/import/common/interview";
import { estateFigures } from "../../src/import/inventory/facts";
import { openFiles, readFiles } from "../../src/import/several-files";
import { newSite } from "../../src/site/site";
import { newGroup } from "../../src/site/tables/groups";
import { newHostModel } from "../../src/site/tables/host-models";
import {
  fixture,
  openQuestion,
  preview,
  read,
  RVTOOLS_TABS,
  sourceOf,
  xlsx,
} from "../support/input-files";

const { vInfo, vHost } = RVTOOLS_TABS;
const BOOK = xlsx({
  vInfo,
  vCPU: [
    ["VM", "Powerstate", "CPUs"],
    ["secret-1", "poweredOn", 4],
  ],
  vHost,
});
const csv = (rows) => rows.map((row) => row.join(";")).join("\r\n");
const TOTALS = {
  clusters: 2,
  hosts: 4,
  cores: 48 + 48 + 16 + 16,
  ramGb: 1024 + 1024 + 256 + 384,
  poweredOnVms: 4,
  vcpus: 8 + 8 + 3 + 2,
  memoryMib: 1024 * (32 + 32 + 8 + 4),
  poweredOffVms: 1,
  templates: 1,
  systemVms: 0,
};

test("the totals leave out templates, and count powered-off VMs apart", () => {
  const { totals, clusters } = estateFigures(read(BOOK));
  expect(totals).toEqual(TOTALS);
  expect(clusters[0]).toMatchObject({
    name: "Citrix",
    hostModels: [{ cpu: "Xeon Gold 6342", cores: 48, ramGb: 1024, count: 2 }],
    vmSizes: [
      { vcpus: 8, memoryMib: 32768, count: 2 },
      { vcpus: 3, count: 1 },
    ],
  });
  expect(clusters[1].hostModels.map(({ cpu }) => cpu)).toEqual(["Xeon E5-2680", "Xeon X5690"]);
});

test("prefixed headers, other orders, empty rows and a total change nothing", () => {
  const prefixed = (rows, header) =>
    [header.split(" "), [], ...rows.slice(1)].map((row) => row.toReversed());
  const book = xlsx({
    tabvHost: prefixed(
      [...vHost, ["Total", "", "", 128, 2752000]],
      "vHostName vHostCluster vHostCpuModel vHostNumCpuCores vHostMemorySize",
    ),
    tabvInfo: prefixed(
      vInfo,
      "vInfoVMName vInfoPowerstate vInfoTemplate vInfoCPUs vInfoMemory vInfoCluster vInfoFolder vInfoHost vInfoAnnotation",
    ),
  });
  expect(estateFigures(read(book)).totals).toEqual(TOTALS);
});

test("a trimmed tab is read, with what it lacks pointed out", () => {
  const estate = read('VM,CPUs,Memory\na,2,"4,096"\nb,,4096');
  expect(estateFigures(estate).totals).toMatchObject({ poweredOnVms: 1, memoryMib: 4096 });
  expect(estate.warnings.join()).toMatch(/Left out 1 row .*row 3.*no Powerstate column/);
  expect(() => read("VM,Powerstate,Disk,Capacity MiB\na,poweredOn,C,9")).toThrow("give vInfo");
});

test("a power state that is not understood is named, and does not count as off", () => {
  const estate = read(
    "VM,Powerstate,CPUs,Memory\na,Powered On.,２,4096\nb,suspended,2,4096\nc,orphaned,2,4096",
  );
  expect(estateFigures(estate).totals).toMatchObject({ vcpus: 2, poweredOffVms: 1 });
  expect(estate.warnings).toEqual([expect.stringMatching(/power state.*row 4/)]);
});

describe("several files", () => {
  const readAll = async (files) => {
    const named = Object.keys(files).map((name) => ({ name }));
    const opened = await openFiles(named, async ({ name }) => sourceOf(files[name], name));
    return readFiles(opened, new Interview(), {}).reading as any;
  };

  test.each([
    {
      "RVTools_tabvCD.csv": "",
      "RVTools_tabvHost.csv": csv(vHost),
      "RVTools_tabvInfo.csv": csv(vInfo),
    },
    { "vms.csv": csv(vInfo), "hosts.csv": csv(vHost) },
  ])("that are CSV tabs make one estate (%#)", async (files) => {
    const estate = await readAll(files);
    expect([estateFigures(estate).totals, estate.warnings]).toEqual([TOTALS, []]);
  });

  test("of any other kind are named as not read", async () => {
    const { warnings } = await readAll({ "a.txt": fixture("ping.txt"), "b.txt": "", "c.txt": "" });
    expect(warnings[0]).toBe("Read only a.txt. Import the rest one at a time: b.txt, c.txt.");
  });
});

describe("filling a design", () => {
  const fill = (answers, site = newSite()) => preview(BOOK, site, answers).fill!;

  test("asks for a cluster and a size, and gives a host model and the group's VM", () => {
    expect(openQuestion(BOOK)).toBe("cluster");
    expect(openQuestion(BOOK, newSite(), { cluster: "Citrix" })).toBe("vmSize");
    const { site, warnings } = fill({ cluster: "Citrix", vmSize: "8x32" });
    const importedFrom = "file.csv";
    expect(site.hostModels[1]).toEqual({
      ...newHostModel({
        name: "Citrix",
        cpu: "Xeon Gold 6342",
        cores: 48,
        ramGb: 1024,
        importedFrom,
      }),
      importedValues: expect.stringContaining("cores=48"),
    });
    expect(site.groups).toMatchObject([{ vcpus: 8, ramGb: 32, hostModel: "Citrix", importedFrom }]);
    expect(warnings).toEqual([expect.stringContaining("carries the 10 users")]);
  });

  test("takes a folder, or the mean of several sizes, for the group that is chosen", () => {
    const site = { ...newSite(), groups: [newGroup({ name: "A" }), newGroup({ name: "B" })] };
    const sizes = (answers) =>
      fill({ cluster: "none", group: "B", ...answers }, site).site.groups.map(
        ({ vcpus, ramGb }) => [vcpus, ramGb],
      );
    expect(sizes({ vms: "/VDI" })).toEqual([
      [6, 42],
      [3, 8],
    ]);
    expect(sizes({ vms: "Citrix", vmSize: "mean" })[1]).toEqual([Math.ceil(19 / 3), 72 / 3]);
  });

  test("says that an unmeasured CPU takes the typical density, and updates a model by name", () => {
    const site = {
      ...newSite(),
      hostModels: [newHostModel({ name: "servers (1)", cores: 1, price: 9 })],
    };
    const { site: filled, warnings } = fill({ cluster: "Servers (1)", vms: "none" }, site);
    expect(filled.hostModels).toMatchObject([{ cpu: "", cores: 16, ramGb: 256, price: 9 }]);
    expect(warnings.join()).toMatch(/"Xeon E5-2680".*typical density/);
  });

  test("offers Site design in a template without groups", () => {
    const answers = { cluster: "Citrix", vms: "none" };
    const inSizing = (design?) => preview(BOOK, newSite(), { ...answers, design }, "site-sizing");
    expect(inSizing().fillQuestions).toMatchObject([{ id: "design", answer: undefined }]);
    expect(inSizing("switch").fill!.wantsDesign).toBe(true);
    expect(inSizing("stay").warnings[0]).toContain("fills nothing in Site sizing");
  });
});

test("no name of a host or a VM, and no annotation, outlives the reading", () => {
  const everything = [read(BOOK), preview(BOOK, newSite(), { cluster: "Citrix", vmSize: "mean" })];
  expect(JSON.stringify(everything)).toContain("Citrix");
  expect(JSON.stringify(everything)).not.toMatch(/secret/);
});
