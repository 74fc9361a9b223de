/** Made-up files that were once read wrongly. The other suites test the relatives of each. */

import { readFileSync } from "node:fs";
import path from "node:path";
import { logonFigures } from "../../src/import/logons/facts";
import { newSite } from "../../src/site/site";
import { openQuestion, preview, read } from "../support/input-files";

const file = (name) => readFileSync(path.join(__dirname, "fixtures", name));
const warning = (text) => expect.arrayContaining([expect.stringContaining(text)]);

test.each<[string, object]>([
  ["percent-cells.xlsx", { locations: [{ logonShare: 1 }, { logonShare: 1 }] }],
  [
    "two-row-header.xlsx",
    {
      locations: [
        { users: 4000, rttMs: 2 },
        { users: 800, rttMs: 30 },
      ],
    },
  ],
  ["region-rows.csv", { locations: [{ users: 100 }, { users: 200 }, { users: 80 }] }],
  ["one-way.csv", { locations: [{ rttMs: 2 }, { rttMs: 280 }], warnings: warning("Doubled") }],
  ["unquoted-thousands.csv", { warnings: warning("row 3") }],
  ["psping-timeout.txt", { sent: 10, replies: 9, loss: 0.1, meanMs: 23 }],
  ["psping-latency-test.txt", { host: "10.0.0.5", replies: 100, loss: 0, meanMs: 21.18 }],
  ["ping-spanish-ipv6.txt", { replies: 4, loss: 0, meanMs: 2 }],
  ["test-connection.csv", { kind: "ping", host: "sql1", replies: 4, meanMs: 30 }],
  ["ping-linux-japanese.txt", { sent: 10, replies: 6, loss: 0.4, meanMs: expect.closeTo(43) }],
  ["odata-first-page.csv", { warnings: warning("one page of Monitor's reply") }],
])("%s", (name, right) => {
  expect(read(file(name))).toMatchObject(right);
});

test("a header of three rows", () => {
  const text = "Site,Users,,RTT,\n,2026,,ms,\n,Named,Concurrent,Min,Avg\nOslo,100,40,1,2";
  expect(read(text).locations).toMatchObject([{ users: 40, rttMs: 2 }]);
});

test("named users and a minimum RTT are pointed out where there are no others", () => {
  expect(read("Site,Named users,Min RTT\nOslo,100,1").warnings).toEqual([
    expect.stringContaining('Check "Named users"'),
    expect.stringContaining('Check "Min RTT"'),
  ]);
});

test("subtotals that have an RTT are pointed out", () => {
  const rows = "Germany,300,7 Berlin,100,5 Munich,200,9 France,100,13 Paris,80,12 Lyon,20,14";
  expect(read(`Site,Users,RTT ${rows}`.replaceAll(" ", "\n")).warnings).toEqual([
    "Row 2 is kept as a location, but may be a total.",
    "Row 5 is kept as a location, but may be a total.",
  ]);
});

test("Monitor's machines are no logons", () => {
  expect(() => read("DnsName,CurrentSessionCount\nvda1,3")).toThrow("lists machines");
});

test.each(["perfmon-dutch.csv", "perfmon-french-sessions.csv"])("%s", (name) => {
  expect(preview(file(name)).fill!.site.inputs).toMatchObject({ iopsPerUser: 10, writeShare: 0.8 });
});

test("odata-null-brokeringdate.csv", () => {
  const { facts, warnings } = preview(file("odata-null-brokeringdate.csv"));
  expect(facts!.summary).toMatch(/^30 logons/);
  expect(warnings).toEqual(warning("LogOnStartDate"));
});

test.each([
  ["odata-v3.json", "pipe it through ConvertFrom-Json and Export-Csv"],
  ["broker-machines.csv", "lists machines, not logons"],
])("%s", (name, refusal) => {
  expect(() => read(file(name))).toThrow(refusal);
});

test("test-connection-tcp-two-hosts.csv", () => {
  const content = file("test-connection-tcp-two-hosts.csv");
  expect(openQuestion(content)).toBe("host");
  const right = (host, meanMs) => ({ host, meanMs, replies: 10, loss: 0 });
  expect(read(content, { host: "192.0.2.10" })).toMatchObject(right("sql1.example.com", 5));
  expect(read(content, { host: "sql2.example.com" })).toMatchObject(right("sql2.example.com", 120));
});

test.each(["array", "cache-disk"])("diskspd-throttled.txt, as %s", (target) => {
  const { fill, fillQuestions } = preview(file("diskspd-throttled.txt"), newSite(), { target });
  expect(fill).toBeUndefined();
  expect(fillQuestions.at(-1)!.prompt).toMatch(/rate limit.*2,000 IOPS/);
});

test.each([
  ["as it is", "", ""],
  ["with other headings", /Associated Users|Start Time/g, "$& (UTC)"],
  ["with an RTT column", "Delivery Group", "ICA RTT"],
  ["with a logon's duration", "Delivery Group", "Logon Time (s)"],
])("director-associated-users.csv, %s", (_, from, to) => {
  const text = String(file("director-associated-users.csv")).replace(from, to);
  expect(logonFigures(read(text), newSite())).toMatchObject({
    logons: 40,
    users: 20,
    busiestWindow: { start: "2026-03-17 08:01", logons: 14, busiestMinute: 4 },
  });
  expect(preview(text).fill!.site.inputs).toMatchObject({
    logonShare: 0.7,
    peakFactor: expect.closeTo(30 / 7, 9),
  });
});

test("a list with a start date is still a list", () => {
  expect(read("Site,Users,Start date\nOslo,100,2026-03-17 08:00").kind).toBe("locations");
});
