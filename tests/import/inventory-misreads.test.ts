/** What can go wrong in an inventory of any tool. */

import { readFileSync } from "node:fs";
import path from "node:path";
import { Interview } from "../../src/import/common/interview";
import { estateFigures } from "../../src/import/inventory/facts";
import { readFiles } from "../../src/import/several-files";
import { newSite } from "../../src/site/site";
import {
  COLLECTOR_TABS,
  openQuestion,
  preview,
  read,
  RVTOOLS_TABS,
  sourceOf,
  xlsx,
} from "../support/input-files";

const file = (name) => readFileSync(path.join(__dirname, "fixtures", name));
const figures = (content) => estateFigures(read(content));
const names = (content) => figures(content).clusters.map(({ name }) => name);
const rows = (text) => text.split("\n").map((line) => line.split(","));

/** The imported host model's cores and GB, and the group's vCPUs and GB. */
function filled(content, answers = {}) {
  const { hostModels, groups } = preview(content, newSite(), answers).fill!.site;
  return [hostModels[1]?.cores, hostModels[1]?.ramGb, groups[0].vcpus, groups[0].ramGb];
}

test("Live Optics", () => {
  const book = file("live-optics.xlsx");
  expect(read(book)).toMatchObject({ kind: "live-optics", warnings: [] });
  expect(figures(book).clusters).toMatchObject([
    {
      name: "Citrix",
      hostModels: [{ cpu: "Xeon Gold 6342", cores: 48, ramGb: 768, count: 2 }],
      ...{ poweredOnVms: 5, vcpus: 40, memoryMib: 245_760, poweredOffVms: 1, templates: 1 },
    },
  ]);
  expect(filled(book)).toEqual([48, 768, 8, 48]);
  expect(filled(book, { vmSize: "4x16" })).toEqual([48, 768, 4, 16]);
  expect(JSON.stringify([read(book), preview(book)])).not.toMatch(/example|APP-|vCenter Server/);
});

describe("Nutanix Collector", () => {
  const { vmList, vCluster, vHosts, vInfo, vCPU, vMemory } = COLLECTOR_TABS;
  const withoutNames = vHosts.map((row) => row.toSpliced(2, 1));

  test.each([
    ["whole", COLLECTOR_TABS],
    ["without vmList", { vCluster, vHosts, vInfo, vCPU, vMemory }],
    ["with only ids for the hosts' clusters", { vCluster, vHosts: withoutNames, vmList }],
    ["with renamed sheets", { vCluster, Servers: vHosts, Guests: vmList }],
  ])("%s", (_, tabs) => {
    const estate = read(xlsx(tabs));
    expect(estate).toMatchObject({ kind: "collector", warnings: [] });
    expect(estateFigures(estate).clusters).toMatchObject([
      {
        name: "Citrix (North)",
        hostModels: [{ cpu: "Xeon Gold 6342", cores: 48, ramGb: 768, count: 2 }],
        vmSizes: [{ vcpus: 4, memoryMib: 16384, count: 2 }],
        ...{ systemVms: 1, templates: 1 },
      },
      { name: "Citrix (South)", cores: 24, ramGb: 384, vcpus: 2, memoryMib: 6144 },
    ]);
    expect(JSON.stringify(estate)).not.toMatch(/secret|vm-\d/);
  });

  test("a VM whose id has two sizes is left out, and said to be", () => {
    const { warnings } = read(xlsx({ vInfo, vCPU: [...vCPU, ["vm-1", 8]], vMemory }));
    expect(warnings).toEqual([expect.stringMatching(/Left out 1 row of vInfo.*row 2/)]);
  });

  test("vInfo alone is refused with the sheets to give", () => {
    expect(() => read(xlsx({ vInfo }))).toThrow("vmList and vHosts of Nutanix Collector");
  });
});

describe("system VMs and powered-off desktops", () => {
  test("rvtools-vcls-night.xlsx", () => {
    const book = file("rvtools-vcls-night.xlsx");
    expect(figures(book).totals).toMatchObject({ hosts: 3, poweredOffVms: 40, systemVms: 3 });
    expect(filled(book)).toEqual([48, 512, 4, 8]);
    expect(filled(book, { vmSize: "4x8" })).toEqual([48, 512, 4, 8]);
    expect(preview(book).warnings.join()).toContain("powered off");
  });

  const HEADER = "VM,Powerstate,CPUs,Memory,Folder,Guest OS,SRM Placeholder\n";
  const DESKTOP = "desk,poweredOff,4,8192,,,\n";

  test.each([
    "NTNX-20SM6K-A-CVM,poweredOn,12,32768,,,",
    "stCtlVM-FCH2,poweredOn,8,49152,,,",
    "VMware vCenter Server,poweredOn,4,19456,,,",
    "Z-VRA-esx1,poweredOn,1,3072,,,",
    "masked,poweredOn,1,128,,,",
    "masked,poweredOn,2,4096,/North/ESX Agents,,",
    "masked,poweredOn,2,4096,,FreeBSD (64-bit),",
    "masked,poweredOff,1,1024,,,True",
  ])("%s is no workload", (vm) => {
    expect(filled(`${HEADER}${DESKTOP}${vm}\n${vm}`).slice(2)).toEqual([4, 8]);
  });

  test("a Windows VM is one, whatever its name", () => {
    expect(figures(`${HEADER}NSX-desk,poweredOn,2,4096,,Windows 11,`).totals.systemVms).toBe(0);
  });

  test("a few running servers do not outvote the desktops that are off", () => {
    const text = `${HEADER}${DESKTOP.repeat(3)}server,poweredOn,2,4096,,,`;
    expect(openQuestion(text)).toBe("vmSize");
    expect(filled(text, { vmSize: "mean" }).slice(2)).toEqual([2, 4]);
    expect(filled(text, { vmSize: "mean-all" }).slice(2)).toEqual([4, 28 / 4]);
  });
});

describe("clusters of one name", () => {
  test("rvtools-same-cluster-name.xlsx", () => {
    const book = file("rvtools-same-cluster-name.xlsx");
    expect(figures(book).clusters).toMatchObject([
      { name: "Citrix (North)", hosts: 2, poweredOnVms: 6 },
      { name: "Citrix (South)", hosts: 3, poweredOnVms: 15 },
    ]);
    expect(filled(book, { cluster: "North", vmSize: "mean" })).toEqual([48, 768, 8, 48]);
    expect(filled(book, { cluster: "Citrix (South)" })).toEqual([32, 384, 2, 8]);
    expect(preview(book, newSite(), { cluster: "Citrix" }).problem).toContain("fits several");
  });

  const vInfo = rows(
    "VM,CPUs,Memory,Cluster,Folder,Datacenter,VI SDK Server\na,2,4096,A,VDI,DC,secret1\nb,4,8192,A,VDI,DC,secret2",
  );

  test("are told apart by their vCenter, whose name is not kept, and so are folders", () => {
    expect(names(vInfo)).toEqual(["A (vCenter 1)", "A (vCenter 2)"]);
    expect(filled(vInfo, { vms: "VDI (vCenter 2)" }).slice(2)).toEqual([4, 8]);
    expect(JSON.stringify(read(vInfo))).not.toContain("secret");
  });

  test("get no VMs unasked from a tab that cannot place its hosts", () => {
    const book = xlsx({ vInfo, vHost: rows("Host,Cluster,# Cores,# Memory\nh,A,32,262144") });
    expect(openQuestion(book)).toBe("vms");
  });

  test("are one where a name is retyped", () => {
    expect(names("VM,CPUs,Memory,Cluster\na,2,4096,Citrix\nb,2,4096,CITRIX.")).toEqual(["Citrix"]);
  });

  test("are one where the tabs merely disagree", () => {
    const vHost = rows("Host,Cluster,Datacenter,# Cores,# Memory\nh,A,masked,32,262144");
    expect(names(xlsx({ vInfo: vInfo.slice(0, 2), vHost }))).toEqual(["A"]);
  });

  test("stay apart in two exports, or under two ids", () => {
    const sources = [1, 2].map(() => sourceOf(file("live-optics.xlsx"))) as any;
    const { reading } = readFiles({ sources, skipped: [] }, new Interview(), {}) as any;
    expect(estateFigures(reading).clusters).toMatchObject([
      { name: "Citrix (file 1)", hosts: 2, poweredOnVms: 5 },
      { name: "Citrix (file 2)", hosts: 2, poweredOnVms: 5 },
    ]);
    expect(names(COLLECTOR_TABS.vHosts)).toEqual(["Citrix (cluster 1)", "Citrix (cluster 2)"]);
  });
});

test("a cluster of mixed hosts is a question", () => {
  const book = xlsx(RVTOOLS_TABS);
  expect(preview(book, newSite(), { cluster: "Servers" }).problem).toContain(
    "Servers (1), Servers (2)",
  );
  expect(filled(book, { cluster: "Servers (2)" })).toEqual([16, 384, 2, 4]);
});

describe("memory", () => {
  const book = (heading, vm, host) =>
    xlsx({
      vInfo: [
        ["VM", "Powerstate", "CPUs", heading],
        ["a", "poweredOn", 4, vm],
      ],
      vHost: [
        ["Host", "# Cores", heading],
        ["h", 48, host],
      ],
    });

  test.each([
    ["Memory (GB)", 16, 1024],
    ["Memory GiB", "16", "1,024"],
    ["Memory in GB", "16,0", "1023,625"],
    ["Memory（GB）", "１６", 1024],
    ["RAM [GB]", 16, "1023.6"],
    ["Memory (KB)", 16_777_216, "1.073.300.000"],
    ["Memory", "16 GB", "1 TB"],
    ["Memory", "16.384", "1,048,210"],
  ])("under %s: %s and %s", (heading, vm, host) => {
    expect(filled(book(heading, vm, host))).toEqual([48, 1024, 4, 16]);
    expect(read(book(heading, vm, host)).warnings).toEqual([]);
  });

  test("that was converted under its old heading is read as GB, with a warning", () => {
    expect(filled(book("Memory", 16, "767.6"))).toEqual([48, 768, 4, 16]);
    expect(read(book("Memory", 16, 768)).warnings.join()).toMatch(
      /vInfo is read as GB.*vHost is read as GB/,
    );
  });

  test("that its heading's unit cannot be is refused", () => {
    expect(() => read(book("Memory MiB", 16, 768))).toThrow("put its true unit in the heading");
  });

  test("in one row's own unit is left out, and placeholders show no unit", () => {
    const text = `VM,CPUs,Memory,SRM Placeholder\na,2,4096,\nb,2,4096,\nc,2,4,${"\np,1,32,True".repeat(5)}`;
    expect(figures(text).totals.memoryMib).toBe(8192);
    expect(read(text).warnings[0]).toMatch(/Left out 6 rows.*row 4/);
  });
});

test("hosts that count their vCPUs and VMs are still hosts", () => {
  const { totals } = figures("Host,Cluster,# Cores,# vCPUs,# VMs,# Memory\nh,A,32,90,12,262144");
  expect(totals).toMatchObject({ hosts: 1, poweredOnVms: 0 });
});
