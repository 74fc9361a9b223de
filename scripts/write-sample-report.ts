// Writes the manufacturer's report, and pictures of its first pages. Needs LibreOffice Writer and Poppler.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { wordReport } from "../sizing/report/word-report";
import { exampleManufacturer } from "../src/site/example-manufacturer";
import { ROOT } from "./build/outputs";
import { programPath } from "./find-program";

const SAMPLE = path.join(ROOT, "docs/sample-report.docx");
const PICTURES = path.join(ROOT, "docs/images/report");
const PAGES = 4;
const DOTS_PER_INCH = 80;

async function writeSample(scratch: string) {
  const example = exampleManufacturer();
  const site = {
    ...example,
    inputs: { ...example.inputs, author: "Example Consulting", revision: "1" },
  };
  const { bytes } = await wordReport([{ name: "Sample", template: "site-design", site }]);
  writeFileSync(SAMPLE, bytes);

  const profile = `-env:UserInstallation=${pathToFileURL(path.join(scratch, "profile")).href}`;
  execFileSync(programPath("soffice"), [
    profile,
    "--headless",
    "--convert-to",
    "pdf",
    "--outdir",
    scratch,
    SAMPLE,
  ]);
  const pdf = path.join(scratch, "sample-report.pdf");
  execFileSync(programPath("pdftoppm"), [
    "-png",
    "-r",
    `${DOTS_PER_INCH}`,
    "-l",
    `${PAGES}`,
    pdf,
    PICTURES,
  ]);
}

const scratch = mkdtempSync(path.join(os.tmpdir(), "ctx-sizer-"));
void writeSample(scratch).finally(() => rmSync(scratch, { recursive: true }));
