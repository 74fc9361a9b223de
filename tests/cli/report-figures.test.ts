/** Every number in the report, in order, against the other commands' JSON. */

import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { exampleManufacturer } from "../../src/site/example-manufacturer";
import { writeSiteFile } from "../../src/site/site-file";
import { builtCtxSizer } from "../support/built-command";
import { sectionsIn } from "../support/docx";
import { scratchFolders } from "../support/scratch";
import { partsOf } from "../support/xlsx";

const cwd = scratchFolders()();
const site = exampleManufacturer();
const alone = { ...site, locations: site.locations.map((each) => ({ ...each, failoverTo: "" })) };
writeFileSync(path.join(cwd, "plan.json"), writeSiteFile(site, "site-design"));
writeFileSync(path.join(cwd, "alone.json"), writeSiteFile(alone, "site-design"));

const jsonOf = (...args) => JSON.parse(builtCtxSizer([...args, "--json"], { cwd }).stdout);
const result = jsonOf("size", "plan.json");
const [range] = jsonOf("range", "plan.json").designs;
const { designs } = jsonOf("compare", "plan.json", "alone.json");
builtCtxSizer(["report", "plan.json", "alone.json", "--out", "report.docx"], { cwd });
const bytes = readFileSync(path.join(cwd, "report.docx"));
const sections = sectionsIn(bytes);

const { totals, years, bill, order, pools, failover, locations } = result;
const risks = result.riskDetails.flatMap(({ effect, action }) => [effect, action]);
const quoted = [
  ...bill.map(({ specification }) => specification),
  ...risks,
  ...result.tests.map((test) => test.replace(/^[\w ]+: /, "")),
];

/** Leaves out the JSON's own texts, which must be there to the letter, and what only counts off. */
function figuresIn(title) {
  const text = quoted.reduce((left, own) => left.replaceAll(own, ""), sections[title].join("\n"));
  const figures = text
    .replace(/^(Table|Figure|Year) \d+|year 5|5 years|8 in 10|price of 0/gm, "")
    .matchAll(/(\d[\d,]*(?:\.\d+)?)( million)?/g);
  return Array.from(figures, ([, digits, million]) =>
    to(2)(Number(digits.replaceAll(",", "")) * (million ? 1e6 : 1)),
  );
}

const to = (decimals) => (value) => Number(value.toFixed(decimals));
const [whole, cents] = [to(0), to(2)];
const about = (value) => Number(value.toPrecision(3));
const sum = (rows, key) => rows.reduce((total, row) => total + row[key], 0);
const ofKind = (lines, kind) =>
  lines.filter(({ item }) => (/host$|storage$/.exec(item)?.[0] ?? "server") === kind);

test("no section goes unchecked", () => {
  expect(Object.keys(sections)).toEqual([
    ...["", "Recommendation", "Options", "The design", "Cost by year", "The order"],
    ...["Other risks", "Tests to run before buying", "Assumptions and sources", "Terms"],
  ]);
  expect(["", "Other risks", "Tests to run before buying", "Terms"].flatMap(figuresIn)).toEqual([]);
});

test("the recommendation", () => {
  const failShare = range.failShare >= 0.01 ? [whole(100 * range.failShare)] : [];
  expect(figuresIn("Recommendation")).toEqual([
    ...[sum(pools, "toBuyNow"), about(totals.purchaseNow), about(totals.cost)],
    ...[totals.usersToday, totals.purchaseNow, totals.cost].map(whole),
    cents(totals.costPerUserMonth),
    ...[totals.usersToday, whole(totals.users)],
    ...[true, false].map(
      (isOwn) => locations.filter(({ hosts }) => hosts >= 0 && hosts > 0 === isOwn).length,
    ),
    ...ofKind(bill, "host").map(({ quantityNow }) => quantityNow),
    to(1)(sum(ofKind(bill, "storage"), "quantityNow")),
    sum(ofKind(bill, "server"), "quantityNow"),
    sum(pools, "toBuy") - sum(pools, "toBuyNow"),
    about(years[0].cost),
    ...[range.hosts.p10, range.hosts.p90, about(range.cost.p10), about(range.cost.p90)],
    ...failShare,
    ...failover.flatMap(({ peopleMoved, peopleLost }) => [peopleMoved, peopleLost].filter(Boolean)),
  ]);
});

test("the options", () => {
  const [own, other] = designs;
  const row = (key, round = whole) => designs.map((design) => round(design[key]));
  expect(figuresIn("Options")).toEqual([
    ...[2, about(own.cost - other.cost), other.mostUsersLost - own.mostUsersLost],
    ...["users", "hosts", "purchase", "cost"].flatMap((key) => row(key)),
    ...row("costPerUserMonth", cents),
    ...row("mostUsersLost"),
  ]);
});

test("the design", () => {
  const offices = locations.filter(({ topology }) => topology === "Office");
  const centres = locations.filter((location) => !offices.includes(location));
  const bought = (lines) => [sum(lines, "quantityNow"), sum(lines, "quantity")].map(cents);
  const tableOf = ({ name, servedUsers, designUsers, hosts, vdas, peakIops, profileIops }) => {
    const lines = order.filter(({ location }) => location === name);
    const servers = ofKind(lines, "server");
    return [
      ...new Set([servedUsers, designUsers].map(whole)),
      ...(hosts === 0 ? [vdas] : ofKind(lines, "host").flatMap((line) => bought([line]))),
      ...servers.map(({ quantity }) => quantity),
      ...bought(servers),
      ...(hosts === 0
        ? []
        : [whole(peakIops), whole(profileIops), ...bought(ofKind(lines, "storage"))]),
    ];
  };
  expect(figuresIn("The design")).toEqual([
    years[0].hosts - sum(pools, "toBuyNow"),
    ...centres.flatMap(({ hosts, servedUsers }) => [hosts, whole(servedUsers)].filter(Boolean)),
    ...centres.flatMap(tableOf),
    ...offices.flatMap(({ users, mbps, rttMs, failoverRttMs }) =>
      [whole(users), Math.ceil(mbps), rttMs, failoverRttMs].filter((each) => each !== null),
    ),
  ]);
});

const AMOUNTS = ["purchase", "support", "licences", "cloud", "other", "cost"];

test("the costs", () => {
  expect(figuresIn("Cost by year")).toEqual([
    ...years.flatMap((year) => ["hosts", ...AMOUNTS].map((key) => whole(year[key]))),
    ...AMOUNTS.map((key) => whole(totals[key])),
    ...result.charges.flatMap(({ quantity, unitPrice, cost }) => [
      whole(quantity),
      unitPrice,
      whole(cost),
    ]),
  ]);
});

test("the charts", () => {
  const valuesOf = (chart) =>
    Array.from(
      partsOf(bytes)[`word/charts/${chart}.xml`].matchAll(/<c:v>([\d.]+)</g),
      ([, value]) => whole(Number(value)),
    );
  const seriesOf = (rows, keys) => keys.flatMap((key) => rows.map((row) => whole(row[key])));
  expect(valuesOf("chart1")).toEqual(seriesOf(designs, ["purchase", "cost"]));
  expect(valuesOf("chart2")).toEqual(seriesOf(years, AMOUNTS.slice(0, -1)));
});

test("the order", () => {
  expect(figuresIn("The order")).toEqual([
    ...bill.flatMap((line) => [
      ...[line.quantityNow, line.quantity, line.unitPrice].map(cents),
      ...[line.priceNow, line.price].map(whole),
    ]),
    ...[totals.purchaseNow, totals.purchase].map(whole),
  ]);
});

test("the assumptions", () => {
  const { logonWindow, logonShare, peakFactor, yearlyGrowth, targetLoad, reconnectWindow } =
    site.inputs;
  const expected = [
    ...[totals.usersToday, totals.namedUsers],
    ...result.groups.map(({ vmsPerHost }, row) => vmsPerHost * site.groups[row].usersPerVm),
    Number(result.release),
    ...[logonWindow, 100 * logonShare, peakFactor, 100 * yearlyGrowth, 100 * targetLoad].map(cents),
    reconnectWindow,
  ];
  // The number of cases, their ranges and the sources follow.
  expect(figuresIn("Assumptions and sources").slice(0, expected.length)).toEqual(expected);
  const text = sections["Assumptions and sources"].join();
  for (const { low, high } of range.drivers)
    expect(text).toContain(`(${low.setting} to ${high.setting})`);
});
