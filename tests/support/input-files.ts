import { strToU8, zipSync } from "fflate";
import { readFileSync } from "node:fs";
import path from "node:path";
import { Interview, type Answers } from "../../src/import/common/interview";
import { previewer } from "../../src/import/preview";
import * as encodings from "../../src/import/common/encoding";
import { isZip, type Source } from "../../src/import/common/source";
import { readInput } from "../../src/import/read-input";
import { newSite } from "../../src/site/site";
import type { CellValue } from "../../src/workbook/plan";
import { templateFields } from "../../workbook-templates/source/template-fields";
import { TEMPLATES, type TemplateId } from "../../workbook-templates/source/templates";

type Content = string | CellValue[][] | Uint8Array;

export const fixturePath = (name: string) => path.join(__dirname, "../inputs/files/fixtures", name);
export const fixture = (name: string) => readFileSync(fixturePath(name), "utf8");

/** As `openSource`, without the wait. */
export function sourceOf(content: Content, name = "file.csv"): Source {
  if (typeof content === "string" || Array.isArray(content)) return { name, content };
  return { name, content: isZip(content) ? { zip: content } : { bytes: content, encodings } };
}

export const read = (
  content: Content,
  answers: Answers = {},
  name = "file.csv",
  groups: string[] = [],
): any => readInput(sourceOf(content, name), new Interview(answers), { groups });

export const preview = (
  content: Content,
  site = newSite(),
  answers: Answers = {},
  template?: TemplateId,
) =>
  previewer({ sources: [sourceOf(content)], skipped: [] })({
    site,
    answers,
    template: template && { title: TEMPLATES[template].title, ...templateFields(template) },
  });

/** The id of the question that stops a preview. */
export const openQuestion = (content: Content, site = newSite(), answers: Answers = {}) => {
  const { readQuestions, fillQuestions } = preview(content, site, answers);
  return [...readQuestions, ...fillQuestions].find(({ answer }) => answer === undefined)?.id;
};

/** Bytes from text in which each character stands for the byte of its code. */
export const bytes = (text: string) => Buffer.from(text, "latin1");

const quotedCsv = (rows: unknown[][], separator = ",") =>
  rows
    .map((row) => row.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join(separator))
    .join("\r\n");

/** A Performance Monitor log of one machine, with a row a second. */
export const perfmonLog = (counters: string[], samples: unknown[][]) =>
  quotedCsv([
    [
      "(PDH-CSV 4.0) (UTC)(0)",
      ...counters.map((name) => (name.startsWith("\\") ? name : `\\\\PC\\${name}`)),
    ],
    ...samples.map((row, second) => [
      `03/04/2026 09:00:${String(second % 60).padStart(2, "0")}.000`,
      ...row,
    ]),
  ]);

/** The published E5-2670 at 10, 50 and 100 concurrent (Tye, 2017), sped up, with times in seconds. */
export const lhcLog = (speed: number) =>
  perfmonLog(
    ["Concurrent Transactions", "Transactions/sec", "Avg. Transaction Time"].map(
      (name) => `Citrix High Availability XML Service(enumerate resources)\\${name}`,
    ),
    [
      [0, " ", " "],
      [2, 3, 0.1],
      ...[
        [10, 45.41884982],
        [50, 31.48328618],
        [100, 28.1666105],
      ].flatMap(([concurrency, rate]) =>
        [0.9, 1.1].map((noise) => [concurrency, rate * speed * noise, concurrency / rate / speed]),
      ),
    ],
  );

/** The least .xlsx that holds these sheets. A cell that starts with "<c" is written as it is. */
export function xlsx(sheets: Record<string, (string | number)[][]>, settings = "", styles = "") {
  const cell = (value: string | number) => {
    if (typeof value === "number") return `<c><v>${value}</v></c>`;
    if (value.startsWith("<c")) return value;
    return `<c t="inlineStr"><is><t>${value.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</t></is></c>`;
  };
  const each = (write: (name: string, index: number) => string) =>
    Object.keys(sheets).map(write).join("");
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="r">${settings}<sheets>${each((name, i) => `<sheet name="${name}" r:id="s${i}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, i) => `<Relationship Id="s${i}" Target="worksheets/${i}.xml"/>`)}<Relationship Type="/styles" Target="styles.xml"/></Relationships>`,
    "xl/styles.xml": `<styleSheet>${styles}</styleSheet>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, i) => [
        `xl/worksheets/${i}.xml`,
        `<worksheet><sheetData>${rows.map((row) => `<row>${row.map(cell).join("")}</row>`).join("")}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])),
  );
}

const GOLD = "Intel(R) Xeon(R) Gold 6342 CPU @ 2.80GHz";

/** Every value that must not be kept holds the word "secret". */
export const RVTOOLS_TABS = {
  vInfo: [
    ["VM", "Powerstate", "Template", "CPUs", "Memory", "Cluster", "Folder", "Host", "Annotation"],
    ...[
      ["poweredOn", "False", 8, 32768, "Citrix", "/Apps"],
      ["poweredOn", "False", 8, 32768, "Citrix", "/Apps"],
      ["poweredOn", "False", 3, 8192, "Citrix", "/VDI"],
      ["poweredOff", "False", 3, 8192, "Citrix", "/VDI"],
      ["poweredOff", "True", 8, 32768, "Citrix", ""],
      ["poweredOn", "False", 2, 4096, "Servers", ""],
    ].map((vm, index) => [`secret-${index}`, ...vm, "secret-host.example", "secret note"]),
  ],
  vHost: [
    ["Host", "Cluster", "CPU Model", "# Cores", "# Memory"],
    ["secret-a", "Citrix", GOLD, 48, 1047900],
    ["secret-b", "Citrix", GOLD, 48, 1048210],
    ["secret-c", "Servers", "Intel(R) Xeon(R) CPU E5-2680 0 @ 2.70GHz", 16, 262109],
    ["secret-d", "Servers", "Intel(R) Xeon(R) CPU           X5690  @ 3.47GHz", 16, 393087],
  ],
};

const COLLECTOR_VMS = [
  ["secret-1", "poweredOn", "false", 4, 16384, "Citrix", "North", "vm-1"],
  ["secret-2", "poweredOn", "false", 4, 16384, "Citrix", "North", "vm-2"],
  ["secret-3", "poweredOff", "true", 2, 4096, "Citrix", "North", "vm-3"],
  ["NTNX-secret-A-CVM", "poweredOn", "false", 12, 32768, "Citrix", "North", "vm-4"],
  ["secret-5", "poweredOn", "false", 2, 6144, "Citrix", "South", "vm-5"],
];
const collectorTab = (...wanted: string[]) => {
  const header =
    "VM Name,Power State,Template,vCPUs,Memory (MiB),Cluster Name,Datacenter Name,MOID".split(",");
  const columns = wanted.map((title) => header.indexOf(title.replace("Size", "Memory")));
  return [wanted, ...COLLECTOR_VMS.map((vm) => columns.map((column) => vm[column]))];
};
const COLLECTOR_COMMON = ["VM Name", "Power State", "Template", "Cluster Name", "Datacenter Name"];

export const COLLECTOR_TABS = {
  vCluster: [
    ["Datacenter", "MOID", "Cluster Name"],
    ["North", "domain-c1", "Citrix"],
    ["South", "domain-c2", "Citrix"],
  ],
  vHosts: [
    [
      "Host Name",
      "Cluster",
      "Cluster Name",
      "CPU Model",
      "CPUs",
      "CPU Cores",
      "Memory Size",
      "VMs",
    ],
    ["secret-a", "domain-c1", "Citrix", GOLD, 2, 48, 767.625, 2],
    ["secret-b", "domain-c1", "Citrix", GOLD, 2, 48, 767.5, 2],
    ["secret-c", "domain-c2", "Citrix", "AMD EPYC 9274F 24-Core Processor", 1, 24, 383.7, 1],
  ],
  vInfo: collectorTab(...COLLECTOR_COMMON, "MOID"),
  vCPU: collectorTab("MOID", "vCPUs"),
  vMemory: collectorTab("MOID", "Size (MiB)"),
  vmList: collectorTab(...COLLECTOR_COMMON, "vCPUs", "Memory (MiB)"),
};
