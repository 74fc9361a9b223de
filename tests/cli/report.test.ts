import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { exampleSite } from "../../src/site/example-site";
import { writeSiteFile } from "../../src/site/site-file";
import { fillWorkbook } from "../../sizing/fill-workbook";
import { keepOption } from "../../sizing/options/design";
import { ctxSizer, refusalOf } from "../support/command";
import { sectionsIn, textIn } from "../support/docx";
import { ROOT } from "../support/programs";
import { scratchFolders } from "../support/scratch";
import { exampleWith } from "../support/sites";
import { partsOf } from "../support/xlsx";

const cwd = scratchFolders()();
const write = (file, content) => writeFileSync(path.join(cwd, file), content);
const read = (file) => readFileSync(path.join(cwd, file));
const report = (...args) => ctxSizer(["report", ...args], { cwd });
const refusal = (...args) => refusalOf(["report", "site.json", ...args], { cwd });

const LOGO = readFileSync(path.join(ROOT, "taskpane/icons/icon-80.png"));
write("site.json", writeSiteFile(exampleSite(), "hosts-and-storage"));

test("writes a report with a logo, and replaces it only with --force", async () => {
  write("logo.png", LOGO);
  expect(await report("site.json", "--out", "a.docx", "--logo", "logo.png")).toMatchObject({
    status: 0,
    stdout: "Wrote a.docx.\n",
    stderr: expect.stringContaining("warning: This workbook still has 6 of the example's"),
  });
  const hasLogo = () => Object.keys(partsOf(read("a.docx"))).some((part) => part.endsWith(".png"));
  expect(hasLogo()).toBe(true);
  expect(textIn(read("a.docx"))).not.toMatch(/example|site\.json/i);

  expect(await refusal("--out", "a.docx")).toContain("a.docx exists: use --force");
  expect((await report("site.json", "--out", "a.docx", "--force")).status).toBe(0);
  expect(hasLogo()).toBe(false);
  chmodSync(path.join(cwd, "a.docx"), 0o444);
  expect(await refusal("--out", "a.docx", "--force")).toContain("read-only");
});

test("never replaces another document, or a file that is not one", async () => {
  write("contract.docx", zipSync({ "word/styles.xml": new Uint8Array(1) }));
  expect(await refusal("--out", "contract.docx", "--force")).toContain("not made by CTX Sizer");
  expect(await refusal("--out", "site.json", "--force")).toContain("must end in .docx");
});

test("refuses a bad logo by name, and writes nothing", async () => {
  write("large.png", Buffer.concat([LOGO, Buffer.alloc(2_000_000)]));
  expect(await refusal("--out", "b.docx", "--logo", "large.png")).toContain(
    "large.png is over 2 MB",
  );
  expect(await refusal("--out", "b.docx", "--logo", "site.json")).toContain(
    "site.json is not a PNG or JPEG",
  );
  expect(existsSync(path.join(cwd, "b.docx"))).toBe(false);
});

test("a workbook's options appear only with --with-options", async () => {
  const template = "hosts-and-storage";
  const keptOptions = keepOption([], "Plan B", { template, site: exampleWith({ spareHosts: 2 }) });
  write("own.xlsx", (await fillWorkbook(template, exampleSite(), { keptOptions })).bytes);

  expect((await report("own.xlsx", "--out", "c.docx")).stderr).toContain(
    "--with-options compares them",
  );
  expect(textIn(read("c.docx"))).not.toContain("Plan B");
  await report("own.xlsx", "--out", "d.docx", "--with-options");
  expect(sectionsIn(read("d.docx")).Options.join()).toMatch(/describes is “own”.*“Plan B”/);
});
