import fc from "fast-check";
import { exampleDesign } from "../../../../src/site/example-design";
import { newSite } from "../../../../src/site/site";
import { GROUP_PRESETS, newGroup } from "../../../../src/site/tables/groups";
import { draftOf, newDraft, readDraft } from "../../../../taskpane/state/draft";
import {
  presetOf,
  withGroup,
  withPreset,
} from "../../../../taskpane/wizard/design/editors/group-edits";
import { withRoles } from "../../../../taskpane/wizard/design/editors/roles";
import { withSharesScaled } from "../../../../taskpane/state/shares";

const preset = (name) => GROUP_PRESETS.find(({ group }) => group.name === name).group;
const siteOf = (draft) => readDraft(draft).site;
const hospital = () => draftOf(exampleDesign());
const withShares = (shares) =>
  draftOf({ ...newSite(), groups: shares.map((share, n) => newGroup({ name: `G${n}`, share })) });
const sharesOf = (draft) => siteOf(draft).groups.map(({ share }) => share);

test("Graphics brings one host with GPUs, which a second such group shares", () => {
  const site = siteOf(withGroup(withGroup(newDraft(), preset("Graphics")), preset("Graphics")));
  expect(site.hostModels).toMatchObject([{ name: "Standard" }, { name: "Graphics", gpus: 3 }]);
  expect(site.groups).toMatchObject([
    { name: "Knowledge workers", share: 1, hostModel: "Standard" },
    { name: "Graphics", share: 0, hostModel: "Graphics" },
    { name: "Graphics 2", share: 0, hostModel: "Graphics" },
  ]);
});

test("a new group takes the share that is left", () => {
  expect(sharesOf(withGroup(withShares([0.1, 0.2]), preset("Power users")))).toEqual([
    0.1, 0.2, 0.7,
  ]);
});

test("another preset replaces the figures, and a name only if that was a preset's", () => {
  expect(siteOf(withPreset(newDraft(), 0, preset("Task workers"))).groups).toEqual([
    preset("Task workers"),
  ]);
  expect(siteOf(withPreset(hospital(), 2, preset("Power users"))).groups[2]).toMatchObject({
    name: "Radiologists",
    share: 0,
    ramGb: 16,
    gpuGb: null,
    hostModel: "Standard",
  });
});

test("a group is described by the preset that it is closest to", () => {
  const found = exampleDesign().groups.map(presetOf);
  expect(found.map(({ group, changed }) => [group.name, ...changed])).toEqual([
    ["Task workers", "profileGb"],
    ["Pooled desktops", "ramGb"],
    ["Graphics", "gpuGb"],
  ]);
  const own = { cpuWeight: 3, usersPerVm: 2, vcpus: 5, ramGb: 9, diskGb: 1, kbps: 1 };
  expect(presetOf(newGroup(own))).toBeUndefined();
});

test("scaled shares add up, and keep their proportions", () => {
  expect(sharesOf(withSharesScaled(withShares([1, 1, 1, 0])))).toEqual([0.334, 0.333, 0.333, 0]);
  const percents = fc.array(fc.integer({ min: 0, max: 100 }), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(percents, (given) => {
      const total = given.reduce((a, b) => a + b);
      const shares = sharesOf(withSharesScaled(withShares(given.map((each) => each / 100))));
      expect(shares.reduce((a, b) => a + b)).toBeCloseTo(1, 9);
      shares.forEach((share, n) =>
        expect(share).toBeCloseTo(total ? given[n] / total : 1 / given.length, 2),
      );
    }),
  );
});

test("a role clears what it cannot have, and a blank start changes none", () => {
  const draft = hospital();
  const ids = draft.locations.slice(1, 3).map(({ id }) => id);
  const set = (change) => siteOf(withRoles(draft, ids, change)).locations.slice(1, 4);
  expect(set({ role: "office", parent: "North DC", logonStart: "" })).toMatchObject([
    { role: "office", parent: "North DC", failoverTo: "" },
    { role: "office", logonStart: "07:00" },
    { logonStart: "08:00" },
  ]);
  expect(set({ role: "separate site", parent: "North DC", logonStart: "09:00" })).toMatchObject([
    { parent: "", failoverTo: "North DC", logonStart: "09:00" },
    { role: "separate site", parent: "" },
    { role: "office", parent: "North DC", logonStart: "08:00" },
  ]);
});
