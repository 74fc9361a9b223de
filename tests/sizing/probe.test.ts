import fc from "fast-check";
import { createProbe } from "../../sizing/probe";
import { sizeSite } from "../../sizing/size-site";
import { exampleDesign } from "../../src/site/example-design";
import { anyDesign } from "../design/designs";
import { withInputs } from "../support/sites";

const one = fc.constantFrom;
const changeRow = (site, table, pick, change) => {
  const row = pick % site[table].length;
  return { ...site, [table]: site[table].with(row, { ...site[table][row], ...change }) };
};

/** Some of these make a check fail, and some empty a cell. */
const anyChange = fc.oneof(
  one(
    { userGrowth: 1.5 },
    { peakFactor: 4 },
    { licencePrice: null },
    { years: 1 },
    { release: "7.7" },
  ).map((inputs) => (site) => withInputs(site, inputs)),
  fc
    .tuple(
      fc.nat(),
      one(
        ["locations", { users: 9000, groupUsers: {} }],
        ["locations", { rttMs: null }],
        ["groups", { hostModel: "Other" }],
        ["groups", { vsimax: 300 }],
        ["hostModels", { ramGb: 256, price: 9000 }],
      ),
    )
    .map(
      ([pick, [table, change]]) =>
        (site) =>
          changeRow(site, table, pick, change),
    ),
);

test("whatever was asked before, the probe gives what a full sizing does", () => {
  const questions = fc.array(fc.array(anyChange, { maxLength: 2 }), { minLength: 4, maxLength: 4 });
  const property = fc.property(anyDesign, questions, (site, asked) => {
    const probe = createProbe("site-design", site);
    asked.forEach((changes, turn) => {
      const variant = changes.reduce((changed, change) => change(changed), site);
      const result = sizeSite("site-design", variant);
      const { totals, worst } = result;
      const right = turn % 2 ? { ...totals, verdict: worst.verdict } : { hosts: totals.hosts };
      expect(probe(variant, Object.keys(right))).toEqual(right);
      if (turn === 2) expect(probe(variant, ["result"])).toEqual({ result });
    });
  });
  fc.assert(property, { numRuns: 6, endOnFailure: true });
});

test("a variant that it has no rows for is refused", () => {
  const site = exampleDesign();
  const probe = createProbe("site-design", site);
  expect(() => probe({ ...site, groups: site.groups.slice(1) }, ["hosts"])).toThrow(
    "cannot add or remove groups",
  );
  expect(() => probe(withInputs(site, { years: 6 }), ["cost"])).toThrow("too few rows of years");
  const withOwnServers = changeRow(site, "locations", 2, { role: "zone" });
  expect(() => probe(withOwnServers, ["hosts"])).toThrow("too few rows");
});
