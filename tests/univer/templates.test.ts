import { readFileSync } from "node:fs";
import path from "node:path";
import { readColumn } from "../../src/workbook/evaluation";
import { layOut } from "../../src/workbook/layout";
import { planWorkbook } from "../../workbook-templates/source/build/plan-workbook";
import { selfCheckBlueprint } from "../../workbook-templates/source/build/self-check";
import { shippedSite } from "../../scripts/templates/shipped";
import { TEMPLATE_IDS } from "../../workbook-templates/source/templates";
import { ROOT } from "../support/programs";
import { calculateInUniver } from "../support/univer";
import { differences, openXlsx, savedValues } from "../support/xlsx";

const shipped = (name) => readFileSync(path.join(ROOT, "workbook-templates", `${name}.xlsx`));

describe.each([
  ["addin", ""],
  ["portable", "-portable"],
] as const)("the %s edition", (edition, suffix) => {
  test.each(TEMPLATE_IDS)("of %s recalculates in Univer to its cached values", async (template) => {
    const bytes = shipped(template + suffix);
    const plan = planWorkbook(template, shippedSite(template), { edition });
    expect(
      differences(plan, await savedValues(bytes), await calculateInUniver(await openXlsx(bytes))),
    ).toEqual([]);
  });
});

describe("the self-check", () => {
  const plan = layOut(selfCheckBlueprint(), { sizes: {}, namespace: "CTX" });
  const at = (name) => plan.names.get(name);
  const inUniver = async (run) =>
    calculateInUniver(await openXlsx(shipped("self-check")), ({ "Self-check": { cellData } }) => {
      cellData[at("runChecks").row][at("runChecks").column].v = run;
      // The cached end of a spill would block it.
      for (const { row, column } of [at("spilled"), at("mixedSpill")])
        delete cellData[row][column + 1];
    });

  test("recalculates to its cached values, which claim no pass", async () => {
    const cached = await savedValues(shipped("self-check"));
    expect(differences(plan, cached, await inUniver("no"))).toEqual([]);
    expect(cached("Self-check", at("allTests").row, at("allTests").column)).toBe("not run");
  });

  test("passes when it is run", async () => {
    const read = await inUniver("yes");
    const statuses = readColumn(read, at("testStatus"));
    expect(statuses.filter((status) => status === "PASS")).toHaveLength(30);
    expect(readColumn(read, at("allTests"))).toEqual(["PASS"]);
  });
});
