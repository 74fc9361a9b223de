import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { writeXlsx } from "../../src/workbook/excelts/write-xlsx";
import { programPath } from "./programs";
import { partsOf, savedValues } from "./xlsx";

/** Converts files with LibreOffice, in a profile of its own, into `folder/out`. */
export function convert(files: string[], format: string, folder: string) {
  const out = path.join(folder, "out");
  const profile = `-env:UserInstallation=${pathToFileURL(path.join(folder, "profile"))}`;
  execFileSync(
    programPath("soffice"),
    [profile, "--headless", "--convert-to", format, "--outdir", out, ...files],
    { stdio: "ignore" },
  );
  return files.map((file) => path.join(out, `${path.parse(file).name}.${format}`));
}

/** LibreOffice keeps cached results, even wrong ones, so it is given files without any. */
export async function recalculate(plans, folder) {
  const files = [];
  for (const [index, plan] of plans.entries()) {
    const bytes = await writeXlsx(plan, { namespace: "CTX" });
    if (Object.values(partsOf(bytes)).some((xml) => xml.includes("</f><v>")))
      throw new Error("A result is cached.");
    files.push(path.join(folder, `${index}.xlsx`));
    writeFileSync(files[index], bytes);
  }
  return Promise.all(convert(files, "xlsx", folder).map((file) => savedValues(readFileSync(file))));
}
