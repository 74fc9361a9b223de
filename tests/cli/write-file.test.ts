import { execFile } from "node:child_process";
import { chmodSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { contentOf, writeAtomically } from "../../cli/write-file";
import { fixturePath } from "../support/input-files";
import { CLI } from "../support/programs";
import { scratchFolders } from "../support/scratch";

const scratch = scratchFolders();

function fileWith(content: string) {
  const file = path.join(scratch(), "site.json");
  writeFileSync(file, content);
  return { file, left: () => [readdirSync(path.dirname(file)), readFileSync(file, "utf8")] };
}

test("--force does not replace a read-only file", () => {
  const { file, left } = fileWith("old");
  chmodSync(file, 0o444);
  expect(() => writeAtomically(file, "new", true)).toThrow("is read-only");
  expect(left()).toEqual([["site.json"], "old"]);
});

test("a file that has changed since it was read is not replaced", () => {
  const { file, left } = fileWith("old");
  const basedOn = contentOf(file);
  writeFileSync(file, "theirs");
  expect(() => writeAtomically(file, "mine", true, basedOn)).toThrow("changed meanwhile");
  expect(left()).toEqual([["site.json"], "theirs"]);
});

test("the lock of a killed run is taken over", () => {
  const { file, left } = fileWith("old");
  mkdirSync(path.join(path.dirname(file), ".site.json.lock"));
  writeAtomically(file, "new", true);
  expect(left()).toEqual([["site.json"], "new"]);
});

test("runs of `read --out` on one file at once all keep their change", async () => {
  const names = ["Oslo", "Pune", "Lima"];
  const locations = names.map((name) => ({ name, users: 100 }));
  const { file } = fileWith(JSON.stringify({ formatVersion: 3, locations }));
  const args = [CLI, "read", fixturePath("ping.txt"), "--site", file, "--out", file, "--force"];
  await Promise.all(
    names.map((name) => promisify(execFile)(process.execPath, [...args, "--location", name])),
  );
  expect(JSON.parse(readFileSync(file, "utf8")).locations).toMatchObject(
    names.map((name) => ({ name, rttMs: expect.any(Number) })),
  );
});
