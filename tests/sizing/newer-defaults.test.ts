import { newerDefaultsNotice } from "../../cli/size/newer-defaults";
import { readSettings, withSettings } from "../../cli/size/settings";
import { newerDefaults } from "../../sizing/newer-defaults";
import { readSiteFile } from "../../src/site/site-file";

const locations = [{ name: "Leeds", users: 1000, rttMs: 1 }];
const open = (formatVersion, rest = {}) =>
  readSiteFile(JSON.stringify({ formatVersion, locations, ...rest }));

const withAllTaken = (template, site) =>
  newerDefaults(template, site, 2).reduce((current, { apply }) => apply(current), site);

test("an older design that takes every offer has a new design's defaults", () => {
  const site = withAllTaken("site-design", open(2));
  const { inputs, ...tables } = open(3);
  expect(site).toMatchObject(tables);
  expect(site.inputs).toMatchObject({
    antivirus: "in-guest",
    vsimaxIncludesAntivirus: true,
    hardwareLife: 5,
  });
  expect(newerDefaults("site-design", site, 2)).toEqual([]);
});

test("the flags that the command names give an older sizing those defaults", () => {
  const site = open(2);
  const notice = newerDefaultsNotice({ template: "site-sizing", site }, 2).replace(/\s+/g, " ");
  const set = Array.from(notice.matchAll(/--set (\S+)/g), ([, setting]) => setting);
  expect(set).toEqual([
    "densityMethod=published",
    "coresPerHost=48",
    "antivirus=in-guest",
    "vsimaxIncludesAntivirus=yes",
  ]);
  expect(withSettings(site, readSettings({ set }))).toEqual(withAllTaken("site-sizing", site));
});

test("nothing is offered in place of the user's own figure, or of a priced host's RAM", () => {
  const inputs = { vsimax: 180, antivirus: "none" };
  const hostModels = [{ name: "Standard", cores: 48, ramGb: 1024, price: 30_000 }];
  const site = open(2, { inputs, hostModels });
  expect(withAllTaken("site-sizing", site).inputs).toMatchObject({
    ...inputs,
    densityMethod: "own VSImax",
  });
  expect(withAllTaken("site-design", site).hostModels).toMatchObject(hostModels);
});

test("nothing is offered to today's format, or that the template does not use", () => {
  expect(newerDefaults("site-design", open(3, { inputs: { antivirus: "agentless" } }), 3)).toEqual(
    [],
  );
  expect(newerDefaults("outage-check", open(2), 2)).toEqual([]);
});
