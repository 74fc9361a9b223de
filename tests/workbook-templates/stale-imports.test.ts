import { setInput, startFill } from "../../src/import/common/fill";
import { readSiteFile } from "../../src/site/site-file";
import { fillWorkbook } from "../../sizing/fill-workbook";
import { sizeSite } from "../../sizing/size-site";
import { imported } from "../support/imported";
import { read } from "../support/input-files";
import { siteOf, withInputs } from "../support/sites";

const plain = (inputs = {}) =>
  siteOf(
    [
      { name: "Leeds", users: 3000, rttMs: 1 },
      { name: "York", users: 1000, rttMs: 5 },
    ],
    inputs,
  );

function withHistory(site) {
  const fill = startFill(site);
  setInput(fill, "logonShare", 0.25, "logons.csv");
  setInput(fill, "peakFactor", 1.5, "logons.csv");
  return fill.site;
}

const inYork = (site, values) => ({
  ...site,
  locations: site.locations.with(1, { ...site.locations[1], ...values }),
});

describe.each(["site-sizing", "site-design"])("%s", (template) => {
  const size = (site) => sizeSite(template, site);
  const loadsOf = (site) => size(site).locations.flatMap(({ load }) => load ?? []);

  test.each([15, 7.5])("answers for the %d min that a history was imported for", (logonWindow) => {
    const site = imported(withHistory(plain({ logonWindow })), "locations", 1, { logonShare: 0.5 });
    expect(size(site).problems).toEqual([]);
  });

  test("has no answer for another window until both figures are typed", () => {
    const longer = withInputs(withHistory(plain()), { logonWindow: 60 });
    const cause = /^There is no answer.*window is 60 min.*imported for 15 min/;
    expect(size(longer).headline).toMatch(cause);
    expect(loadsOf(longer)).toEqual([]);
    expect(size(withInputs(longer, { logonShare: 0.8 })).headline).toMatch(cause);
    expect(size(withInputs(longer, { logonShare: 0.8, peakFactor: 2 })).problems).toEqual([]);
  });

  test("names a location whose own imported share has another window", () => {
    const site = imported(plain(), "locations", 1, { logonShare: 0.123456789012 });
    const cause = /^There is no answer.*of York was imported for another logon window/;
    expect(size(withInputs(site, { logonWindow: 150 })).headline).toMatch(cause);
    expect(size(inYork(site, { logonWindow: 1 })).headline).toMatch(cause);
    expect(loadsOf(inYork(site, { logonWindow: 1 }))).toEqual([]);
    expect(loadsOf(site)).toHaveLength(2);
    const pinned = inYork(withInputs(site, { logonWindow: 60 }), { logonWindow: 15 });
    expect(size(pinned).problems).toEqual([]);
    expect(size(inYork(site, { logonWindow: 60, logonShare: 0.12 })).problems).toEqual([]);
  });
});

test("a workbook keeps the window of an import", async () => {
  const { bytes } = await fillWorkbook("outage-check", withHistory(plain()), { edition: "values" });
  expect(read(bytes).site.imports.logonShare.assumed).toBe("15");
});

test("a firm's window does not replace the one that a history was imported for", () => {
  const defaults = JSON.stringify({ formatVersion: 3, inputs: { logonWindow: 30 } });
  expect(readSiteFile(defaults, plain()).inputs.logonWindow).toBe(30);
  expect(readSiteFile(defaults, withHistory(plain())).inputs.logonWindow).toBe(15);
});
