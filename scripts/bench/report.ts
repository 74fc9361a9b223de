import path from "node:path";
import { exampleDesign } from "../../src/site/example-design";
import { runCommand } from "./command";
import { medians, shown, timing, type Finding } from "./measure";
import { saveSite } from "./sites";

export async function hospitalReport(scratch: string): Promise<Finding[]> {
  const file = saveSite(scratch, exampleDesign(), "site-design");
  const out = path.join(scratch, "design.docx");
  const ms = await medians(
    {
      report: timing(() => runCommand("report", file, "--out", out, "--force")),
      size: timing(() => runCommand("size", file)),
    },
    { warmUps: 1, rounds: 3 },
  );
  return [
    {
      work: "`ctx-sizer report` on the hospital, with its range",
      figure: `${shown(ms.report / 1000)} s`,
      baseline: `\`ctx-sizer size\`: ${shown(ms.size / 1000)} s`,
      target: "under 10 s",
      cost: ms.report,
      limit: 10_000,
    },
  ];
}
