import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { writeSiteFile } from "../../src/site/site-file";
import { newHostModel } from "../../src/site/tables/host-models";
import { hospitalWith } from "../design/designs";
import { builtCtxSizer } from "../support/built-command";
import { ctxSizer } from "../support/command";
import { scratchFolders } from "../support/scratch";

const cwd = scratchFolders()();
const run = (...args) => ctxSizer(args, { cwd });

function write(file, site, template = "site-design") {
  writeFileSync(path.join(cwd, file), writeSiteFile(site, template));
  return file;
}

const site = hospitalWith();
const large = { name: "Large", cpu: "Xeon Gold 6442Y", cores: 48, ramGb: 1024, price: 30_500 };
const hospital = write("hospital.site.json", {
  ...site,
  hostModels: [...site.hostModels, newHostModel(large)],
});

test("improve writes the design that it promised", async () => {
  const { status, stdout } = builtCtxSizer(
    ["improve", hospital, "--json", "--out", "best.site.json"],
    { cwd },
  );
  const { suggestions, best, tried } = JSON.parse(stdout);
  const { hosts, cost } = JSON.parse((await run("size", "best.site.json", "--json")).stdout).totals;
  expect({ status, best }).toMatchObject({ status: 0, best: { hosts, cost } });
  expect(suggestions[0]).toMatchObject({
    text: expect.stringContaining("on Large hosts"),
    hosts,
    cost,
  });
  // Two groups on two models, and Radiologists on the two where no VM of theirs fits.
  expect(tried).toBe(2 * 2 + 2);
});

test.each([
  [["--out", hospital, "--force"], "this is the file that is being read"],
  [["--out", "best.xlsx"], "the name must end in .json"],
  [["--out", write("taken.json", site)], "use --force"],
])("improve refuses %j", async (flags, reason) => {
  expect(await run("improve", hospital, ...flags)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(reason),
  });
});

test("improve writes nothing for a design that has no answer", async () => {
  const broken = write("broken.json", hospitalWith({ groups: { Clinicians: { share: 0.5 } } }));
  const { status, stdout } = await run("improve", broken, "--out", "none.json");
  expect([status, existsSync(path.join(cwd, "none.json"))]).toEqual([1, false]);
  expect(stdout).toContain("Correct the design first. The groups' shares add up to 90%");
});

test("range gives its keys, with a range that --set has changed", async () => {
  const { designs } = JSON.parse(
    (await run("range", hospital, "--set", "usersLow=1", "--json")).stdout,
  );
  const percentiles = { p10: expect.any(Number), p50: expect.any(Number), p90: expect.any(Number) };
  expect(designs).toMatchObject([
    { name: "hospital", hosts: percentiles, cost: percentiles, cheapestShare: 1 },
  ]);
  expect(designs[0].drivers.find(({ input }) => input === "users").low).toMatchObject({
    hosts: 111,
    cost: expect.closeTo(18_524_625),
    verdict: "Likely holds",
  });
});

test.each(["improve", "range"])("%s says that it needs Site design", async (command) => {
  expect(await run(command, write("quick.json", site, "site-sizing"))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("needs the Site design template"),
  });
});
