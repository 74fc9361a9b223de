import { readPastedLocations } from "../../src/import/locations/pasted";
import { InputError } from "../../src/refusal";
import { newSite } from "../../src/site/site";
import { openQuestion, preview, read } from "../support/input-files";

const table = (title, ios, latency) => {
  const figures = (count) =>
    `${count * 4096} | ${count} | 1.00 | ${(count / 60).toFixed(2)}${latency ? " | 2.500 | 0.900" : ""}`;
  return [
    `${title} IO`,
    `thread | bytes | I/Os | MiB/s | I/O per s ${latency ? "| AvgLat | LatStdDev " : ""}| file`,
    ...[0, 1].map((thread) => `  ${thread} | ${figures(ios / 2)} | test.dat (10GiB)`),
    `total:   ${figures(ios)}\n`,
  ].join("\n");
};

/** A minute of 4 KB I/Os on two threads, a quarter of them reads. */
const text = ({ ios = 120_000, cache = "software cache disabled", latency = true } = {}) =>
  [
    "C:\\>diskspd test.dat\n\nCommand Line: diskspd test.dat\n\nInput parameters:\n\n\ttimespan:   1",
    `\tpath: 'test.dat'\n\t\t${cache}\n\t\tusing random I/O (alignment: 4KiB)`,
    "\t\tnumber of outstanding I/O operations per thread: 8\n\nResults for timespan 1:\nthread count:\t\t2",
    table("Total", ios, latency),
    table("Read", ios / 4, latency),
    table("Write", (3 * ios) / 4, latency),
    "total:\n  %-ile |  Read (ms) | Write (ms) | Total (ms)\n    min | 0.036 | 1.209 | 0.036\n",
  ].join("\n");

const thread = `<Thread><Target><ReadBytes>61440000</ReadBytes><ReadCount>15000</ReadCount><WriteBytes>184320000</WriteBytes><WriteCount>45000</WriteCount></Target></Thread>`;
const XML = `<Results>
<Profile><TimeSpans><TimeSpan><Duration>99</Duration><Targets><Target><DisableOSCache>true</DisableOSCache><Random>4096</Random><RequestCount>8</RequestCount></Target></Targets></TimeSpan></TimeSpans></Profile>
<TimeSpan><TestTimeSeconds>60.00</TestTimeSeconds><ThreadCount>2</ThreadCount><RequestCount>0</RequestCount><Latency><AverageTotalMilliseconds>2.5</AverageTotalMilliseconds></Latency>${thread}${thread}</TimeSpan>
</Results>`;

const RUN = {
  iops: 2000,
  readIops: 500,
  writeIops: 1500,
  writeShare: 0.75,
  blockBytes: 4096,
  randomShare: 1,
  queueDepth: 16,
};

test.each<[string, any, number | null]>([
  ["text", text(), 2.5],
  ["text without -L", text({ latency: false }), null],
  ["PowerShell's UTF-16", Buffer.from(`\uFEFF${text().replaceAll("\n", "\r\n")}`, "utf16le"), 2.5],
  ["text from a web page", text().replaceAll(" ", "\u00A0"), 2.5],
  ["XML", XML, 2.5],
])("%s gives the run", (_, content, responseMs) => {
  expect(read(content)).toMatchObject({
    kind: "diskspd",
    runs: [{ ...RUN, responseMs }],
    warnings: [],
  });
});

test("several runs are a question, and one that may have measured RAM is named", () => {
  const both =
    text() + text({ ios: 6_000_000, cache: "local software cache disabled, remote cache enabled" });
  expect(read(both).runs.map(({ iops }) => iops)).toEqual([2000, 100_000]);
  expect(read(both).warnings).toEqual([expect.stringMatching(/^Run 2 .* may have measured RAM/)]);
  expect(openQuestion(both)).toBe("run");
  const cached = XML.replace("<DisableOSCache>true", "<DisableOSCache>false");
  expect(read(`${XML}\nPS C:\\> diskspd\n${cached}`).warnings.join()).toContain("Run 2 ");
});

test("it fills what Iometer fills", () => {
  const inputs = (target) => preview(text(), newSite(), { target }).fill!.site.inputs;
  expect(openQuestion(text())).toBe("target");
  expect(inputs("cache-disk").cacheDiskIops).toBe(2000);
  expect(inputs("array").arrayIops).toBe(500 + 2 * 1500);
});

describe("a run that does not show what the disk can do", () => {
  const withSetting = (line) => text({ cache: `software cache disabled\n${line}` });
  const withElement = (element) => XML.replace("<Random>", `${element}<Random>`);

  test.each([
    ["a limit in IOPS", withSetting("throughput rate-limited to 1000 IOPS")],
    ["a limit in bytes", withSetting("throughput rate-limited to 4096 B/ms")],
    ["a limit that only the command shows", text().replace("Line: diskspd", "$& -g4096")],
    ["pauses", withSetting("think time: 5ms")],
    ["the software cache", text({ cache: "using software cache" })],
    ["no parameters", text().replace(/^[^]*(?=Results for)/, "")],
    ["a limit in IOPS, in XML", withElement('<Throughput unit="IOPS">1000</Throughput>')],
    ["a limit in bytes, in XML", withElement("<Throughput>4096</Throughput>")],
    ["pauses, in XML", withElement("<ThinkTime>5</ThinkTime>")],
  ])("fills nothing unasked: %s", (_, content) => {
    expect(read(content).warnings).toHaveLength(1);
    for (const target of ["array", "cache-disk"]) {
      expect(openQuestion(content, newSite(), { target })).toBe("doubtfulRun");
    }
    const answered = (doubtfulRun) => preview(content, newSite(), { target: "array", doubtfulRun });
    expect(answered("skip").fill).toBeUndefined();
    expect(answered("use").fill!.site.inputs.arrayIops).toBe(500 + 2 * 1500);
  });

  test("is not one with limits of 0", () => {
    expect(read(withSetting("think time: 0ms")).warnings).toEqual([]);
    expect(read(withElement("<Throughput>0</Throughput>")).warnings).toEqual([]);
  });

  test("is not suggested, and does not mark the next", () => {
    const { fillQuestions } = preview(text().replace("Line: diskspd", "$& -g500i") + text());
    expect(fillQuestions[0].choices![0].label).toMatch(/^Suggested: run 2/);
  });

  test("of two drives is no cache disk, but may be an array", () => {
    const on = (...paths) =>
      text().replace(
        /\tpath: .*\n.*\n/,
        paths.map((each) => `path: '${each}'\nsoftware cache disabled\n`).join(""),
      );
    const asked = (content, target) => openQuestion(content, newSite(), { target });
    expect(asked(on("D:\\a.dat", "E:\\a.dat"), "cache-disk")).toBe("doubtfulRun");
    expect(asked(on("D:\\a.dat", "E:\\a.dat"), "array")).toBeUndefined();
    expect(asked(on("D:\\a.dat", "d:\\b.dat"), "cache-disk")).toBeUndefined();
  });
});

test.each([
  [text().split("Total IO")[0], "no results"],
  [text().replace(/^(total: +\d+).*/m, "$1"), "no I/Os per second"],
  [XML.slice(0, -20), "cut short"],
  [XML.replace("60.00", "0"), "TestTimeSeconds"],
  ["<Profile>\n<TimeSpans/></Profile>", "a DiskSpd profile"],
])("unfinished output %# is refused", (content, message) => {
  expect(() => read(content)).toThrow(message);
});

test("the grid does not take it for a list", () => {
  expect(() => readPastedLocations(text())).toThrow(InputError);
});
