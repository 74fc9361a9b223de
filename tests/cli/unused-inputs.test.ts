import { readSettings, withSettings } from "../../cli/size/settings";
import { unusedInputWarnings, unusedSettingWarnings } from "../../cli/size/unused-inputs";
import { exampleDesign } from "../../src/site/example-design";
import { exampleSite } from "../../src/site/example-site";
import { TEMPLATE_IDS } from "../../workbook-templates/source/templates";
import { exampleWith } from "../support/sites";

test.each(TEMPLATE_IDS)("a plain list sets nothing that %s does not use", (template) => {
  expect(unusedInputWarnings(template, exampleSite())).toEqual([]);
});

test("a file's unused inputs are named, with a template that uses them", () => {
  expect(
    unusedInputWarnings("zone-planner", exampleWith({ vsimax: 210, userGrowth: 0.1 })),
  ).toEqual(["Zone planner does not use these inputs: vsimax. --template site-sizing does."]);
});

test("a design's tables and columns are not dropped in silence", () => {
  const [warning] = unusedInputWarnings("site-sizing", exampleDesign());
  for (const key of [
    "locations.role",
    "locations.groupUsers",
    "groups",
    "hostModels",
    "currency",
  ]) {
    expect(warning).toContain(key);
  }
});

test("a --set that counts only under another choice says which", () => {
  const warningsOf = (...set) => {
    const settings = readSettings({ set });
    return unusedSettingWarnings("site-sizing", withSettings(exampleSite(), settings), settings);
  };
  expect(warningsOf("coresPerHost=64", "vsimax=200")).toEqual([
    '--set coresPerHost: this input counts only with --set densityMethod=published or --set densityMethod="per core".',
  ]);
  expect(warningsOf("coresPerHost=64")).toEqual([]);
});
