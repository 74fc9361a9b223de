// Writes the manufacturer's report, and pictures of its first pages. Needs LibreOffice Writer and Poppler.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./build/outputs";
import { programPath } from "./find-program";
import { SAMPLE, sampleReport } from "./sample-report";

const PICTURES = path.join(ROOT, "docs/images/report");
const PAGES = 4;
const DOTS_PER_INCH = 80;

async function writeSample(scratch: string) {
  writeFileSync(SAMPLE, await sampleReport());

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
