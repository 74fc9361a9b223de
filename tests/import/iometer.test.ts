import { newSite } from "../../src/site/site";
import { fixture, openQuestion, preview, read } from "../support/input-files";

const RESULTS = fixture("iometer.csv");

test("each run is its ALL row, with its block size and mix", () => {
  expect(read(RESULTS).runs).toMatchObject([
    { name: "Backup", iops: 30000.5, blockBytes: 65536, randomShare: 0, writeShare: 0 },
    {
      name: "Desktop",
      iops: 10000.25,
      blockBytes: 4096,
      randomShare: 1,
      writeShare: expect.closeTo(0.8, 9),
      queueDepth: 16,
    },
    { name: "Idle", iops: 0, writeShare: null },
  ]);
});

test.each([
  [
    "semicolons and decimal commas",
    RESULTS.replaceAll(",", ";").replace(/(\d)\.(\d{6})/g, "$1,$2"),
  ],
  ["no apostrophes", RESULTS.replace(/^'/gm, "")],
  ["a quote that never closes", RESULTS.replaceAll("DISK,D: ", "DISK,")],
])("%s change nothing", (_, content) => {
  expect(read(content).runs).toEqual(read(RESULTS).runs);
});

const SAMPLED = [
  "'Results",
  "TimeStamp,'Target Type,Target Name,Access Specification Name,IOps,Write IOps",
  "2026-03-16 09:00:01:000,WORKER,Worker 1,,100.0,100.0",
  "2026-03-16 09:00:01:002,WORKER,Worker 1,,50.0,50.0",
  "2026-03-16 09:00:01:004,WORKER,Worker 2,,300.0,0.0",
  "2026-03-16 09:00:01:999,WORKER,Worker 1,,200.0,200.0",
  "2026-03-16 09:00:02:001,WORKER,Worker 1,,50.0,50.0",
  "2026-03-16 09:00:02:003,WORKER,Worker 2,,300.0,0.0",
  "2026-03-16 09:00:02:100,WORKER,Worker 1,4K,200.0,200.0",
].join("\n");

test("samples add up over workers and disks, and average over time, unless there is a total", () => {
  expect(read(SAMPLED).runs).toMatchObject([{ name: "4K", iops: 500, writeShare: 0.4 }]);
  const total = "\n2026-03-16 09:00:03:000,ALL,All,4K,498.5,199.0";
  expect(read(SAMPLED + total).runs).toMatchObject([{ iops: 498.5 }]);
});

test("the user picks the run: the nearest to a desktop load comes first, and idle ones not at all", () => {
  const [question] = preview(RESULTS).fillQuestions;
  expect(question.answer).toBeUndefined();
  expect(question.choices!.map(({ value }) => value)).toEqual(["2", "1"]);
  expect(question.choices![0].label).toMatch(/^Suggested.*4 KB, 100% random, 80% writes/);
  expect(openQuestion(RESULTS, newSite(), { run: "2" })).toBe("target");
  expect(preview(RESULTS, newSite(), { run: "1", target: "array" }).warnings.join()).toContain(
    "unlike",
  );
});

test("a cache disk takes the IOPS as they are, and an array takes them behind its RAID", () => {
  const inputs = (target) =>
    preview(RESULTS, newSite([], { raidLevel: "RAID 5" }), { run: "2", target }).fill!.site.inputs;
  expect(inputs("cache-disk")).toMatchObject({ cacheDiskIops: 10000.25, arrayIops: null });
  expect(inputs("array").arrayIops).toBeCloseTo(2000.05 + 4 * 8000.2, 6);
});

test("a file without a working run fills nothing", () => {
  expect(() => read(RESULTS.split("'Results")[0])).toThrow("no results");
  expect(preview(RESULTS.replace(/[13]0000\.\d+/g, "0.000000")).problem).toContain("0 IOPS");
});

test("an array's mark keeps the RAID level that it was worked out for", () => {
  const { fill } = preview(RESULTS, newSite([], { raidLevel: "RAID 5" }), {
    run: "2",
    target: "array",
  });
  expect(fill!.site.imports.arrayIops).toMatchObject({ assumed: "RAID 5" });
});

test("a run with a transfer delay, or a cache disk that is several, fills nothing unasked", () => {
  const results = fixture("iometer.csv");
  const asked = (text) => openQuestion(text, newSite(), { run: "1", target: "cache-disk" });
  const withDisk = (name) =>
    results.replace(/^DISK,D:.*\r?\n/m, (row) => row + row.replace("D:", name));
  expect(asked(results.replace("65536,100,100,0,0,", "65536,100,100,0,5,"))).toBe("doubtfulRun");
  expect(asked(withDisk("E:"))).toBe("doubtfulRun");
  expect(asked(withDisk("D:"))).toBeUndefined();
});
