import path from "node:path";
import { wordReport } from "../sizing/report/word-report";
import { exampleManufacturer } from "../src/site/example-manufacturer";
import { ROOT } from "./build/outputs";

export const SAMPLE = path.join(ROOT, "docs/sample-report.docx");

/** The manufacturer's report, which the manual shows. */
export async function sampleReport() {
  const example = exampleManufacturer();
  const site = {
    ...example,
    inputs: { ...example.inputs, author: "Example Consulting", revision: "1" },
  };
  return (await wordReport([{ name: "Sample", template: "site-design", site }])).bytes;
}
