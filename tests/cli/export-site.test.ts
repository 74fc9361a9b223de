import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import product from "../../package.json";
import { siteFaults } from "../../scripts/check/site";
import { ctxSizer, refusalOf } from "../support/command";
import { DIST } from "../support/programs";
import { scratchFolders } from "../support/scratch";

const scratch = scratchFolders();
const exportTo = (out: string, url = "https://example.com") => [
  "export-site",
  ...["--url", url, "--out", out],
];

const filesOf = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)))
    .sort();

test.each([
  ["https://example.com", "https://example.com"],
  ["https://Example.com:8443/tools/sizer/", "https://example.com:8443/tools/sizer"],
  ["https://example.com/R&D tools/$&", "https://example.com/R%26D%20tools/$%26"],
])("a site for %s is whole, passes the build check and names no localhost", async (given, url) => {
  const out = path.join(scratch(), "new", "site");
  // `npm test` makes the development build, and `npm run test:full` the one that ships.
  const isShipped = existsSync(path.join(DIST, "chunks"));
  expect(await ctxSizer(exportTo(out, given))).toMatchObject({
    status: 0,
    stderr: isShipped ? "" : expect.stringMatching(/^warning: This is a development build.*\n$/),
  });

  expect(filesOf(out)).toEqual(filesOf(DIST));
  expect(siteFaults(out, { url, version: product.version, namespace: "CTX" })).toEqual([]);
  const local = filesOf(out).filter((file) =>
    /localhost|127\.0\.0\.1/.test(readFileSync(path.join(out, file), "latin1")),
  );
  expect(local).toEqual([]);
});

test("writes into a used folder only with --force, and keeps what else is there", async () => {
  const out = scratch();
  writeFileSync(path.join(out, "web.config"), "mine");
  writeFileSync(path.join(out, "functions.js"), "old");
  expect(await refusalOf(exportTo(out))).toContain("is not empty. Add --force");
  expect(readFileSync(path.join(out, "functions.js"), "utf8")).toBe("old");

  expect((await ctxSizer([...exportTo(out), "--force"])).status).toBe(0);
  expect(readFileSync(path.join(out, "web.config"), "utf8")).toBe("mine");
  expect(readFileSync(path.join(out, "functions.js"), "utf8")).toContain("CustomFunctions");
});

test.each([
  ["http://example.com", "must start with https://"],
  ["example.com/sizer", "must start with https://"],
  ["https://user:word@example.com", "user name or password"],
  ["https://a&b.example.com", "valid host name"],
  ["https://example.com/?v=2", "a folder's address"],
  ["https://example.com/sizer/index.html", "a folder's address"],
  [`https://example.com/${"x".repeat(2000)}`, "at most 2000 characters"],
])("refuses address %#, and writes nothing", async (url, message) => {
  const out = path.join(scratch(), "site");
  expect(await refusalOf(exportTo(out, url))).toContain(message);
  expect(existsSync(out)).toBe(false);
});

test("refuses to write over a file, or into the site that it copies", async () => {
  const file = path.join(scratch(), "file");
  writeFileSync(file, "");
  expect(await refusalOf(exportTo(file))).toContain("file: not a directory");
  expect(await refusalOf([...exportTo(DIST), "--force"])).toContain("--out must be outside");
});
