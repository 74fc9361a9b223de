/** Each of these slips would give a figure that looks right. */

import { TEMPLATES } from "../../workbook-templates/source/templates";
import { composeBlueprint } from "../../workbook-templates/source/build/compose";
import { subjectsOf } from "../../workbook-templates/source/build/subjects";
import { templateFields } from "../../workbook-templates/source/template-fields";
import { sizeDesign } from "../design/designs";
import { exampleDesign } from "../../src/site/example-design";
import { explainQuantity } from "../../scripts/templates/explain-quantity";

const composeWith = (slip) => () =>
  composeBlueprint(
    TEMPLATES["site-design"].title,
    [...subjectsOf("site-design"), { title: "Slip", rules: {}, ...slip }],
    templateFields("site-design").inputs,
    "addin",
  );
const asClusterVms = (formula) => composeWith({ overrides: { clusterVms: { formula } } });

test.each([
  [
    "[clusterUsers]/INDEX([group_usersPerVm:],[clusterModel])",
    "[clusterModel] is a row of “Per host model”, and [group_usersPerVm:] needs a row of “Per group”",
  ],
  [
    "INDEX([group_usersPerVm:],[clusterUsers])",
    "[clusterUsers] indexes [group_usersPerVm:], and has no rowOf",
  ],
  [
    "SUMIF([pairGroup:],[clusterModel],[pairUsers:])",
    "[pairGroup:] is a row of “Per group”, and is compared with [clusterModel]",
  ],
  [
    "SUMIF([pairGroup:],[clusterGroup],[placeUsers:])",
    "[pairGroup:] and [placeUsers:] are columns of different tables",
  ],
  ["ROUNDUP([clusterUsers:]/10,0)", "[clusterUsers:] is a whole column, where one cell is needed"],
  [
    'IF(INDEX([group_delivery:],[clusterGroup])="pooled desktop",1,2)',
    'INDEX(…) is never "pooled desktop"',
  ],
  ['IF([antivirus]="agent",1,2)', '[antivirus] is never "agent"'],
  ['COUNTIF([verdict:],"Tigth")', '[verdict:] is never "Tigth"'],
  ["[clusterUser]", "there is no [clusterUser]"],
  [`${"ABS(".repeat(9)}1${")".repeat(9)}`, "it nests more than 8 functions deep"],
])("%s is refused", (formula, fault) => {
  expect(asClusterVms(formula)).toThrow(`Clusters, rule clusterVms: ${fault}`);
});

test("a row number must be of the table that it declares", () => {
  const overrides = { clusterModel: { formula: "[clusterGroup]" } };
  expect(composeWith({ overrides })).toThrow(
    /rule clusterModel: it is declared as a row of “Per host model”/,
  );
});

test("a verdict must be one of the list", () => {
  const overrides = { verdict: { formula: 'IF([load]>1,"Overloaded","Fits")' } };
  expect(composeWith({ overrides })).toThrow('rule verdict: "Overloaded" is not among its choices');
});

test("a name is declared once, and only an existing one is overridden", () => {
  const second = { monthsPerYear: { label: "Months", value: 13 } };
  expect(composeWith({ rules: second })).toThrow(
    /^Slip, rule monthsPerYear: \w+ already declares it/,
  );
  expect(composeWith({ overrides: second })).not.toThrow();
  expect(composeWith({ overrides: { monthPerYear: {} } })).toThrow(
    "Slip, rule monthPerYear: there is no earlier rule",
  );
});

test("a result key needs a source", () => {
  expect(composeWith({ results: { totals: { hosts: "totalHost" } } })).toThrow(
    "Slip, rule totals.hosts: there is no [totalHost].",
  );
});

test("the order has a line for every fixed item, the last one too", () => {
  const items = sizeDesign(exampleDesign()).order.map(({ item }) => item);
  expect(items).toEqual(
    expect.arrayContaining(["Delivery Controller", "VM storage", "Profile storage"]),
  );
});

test("a quantity is explained by its formula, value and precedents", () => {
  const lines = explainQuantity("site-design", exampleDesign(), "clusterVms").split("\n");
  // 1,956 office staff at 14 to a VM need 140.
  expect(lines).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/formula +ROUNDUP.*\[clusterUsers\]/),
      expect.stringMatching(/value +140, 3168, 120, /),
      "  group_usersPerVm = 14, 1, 1",
    ]),
  );
});
