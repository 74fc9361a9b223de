/** The figures that a design rests on and that nobody has measured for it, and how to vary each. */

import { IN_GUEST_LOSS } from "../../src/curves/antivirus";
import { formatNumber, readablePercent } from "../../src/readable";
import type { NumberField } from "../../src/site/field";
import { flattenRow } from "../../src/site/input-tables";
import { CONTROL_PLANES, kindNamed } from "../../src/site/kinds";
import { originOf, type Site } from "../../src/site/site";
import { SITE_INPUTS, type SiteInputs } from "../../src/site/site-inputs";
import { GROUP_FIELDS, USUAL_CLOUD_HOURS, type Group } from "../../src/site/tables/groups";
import { LOCATION_FIELDS, type Location } from "../../src/site/tables/locations";
import { marksOf } from "../../src/site/tables/row-marks";
import { hasOwnDensity, hasUsers } from "../advice";

export type UnknownId =
  "density" | "antivirus" | "users" | "brokering" | "peakFactor" | "iops" | "cloudHours";

/** Chooses a value in a range that lies around the entered one. */
export type Choose = (low: number, entered: number, high: number) => number;

/** The two inputs that hold an unknown's range. */
export const rangeInputsOf = (id: UnknownId) => [`${id}Low`, `${id}High`] as const;

interface Unknown {
  /** Short enough for a chart. */
  label: string;
  /** As it reads inside a sentence. */
  phrase: string;
  /** False once it is measured, or where the design has no such thing. */
  appliesTo: (site: Site) => boolean;
  /** A factor on what was entered, unless the unknown has a unit of its own. */
  valueOf: (choose: Choose, ranges: SiteInputs, site: Site) => number;
  describe: (value: number) => string;
  vary: (site: Site, choose: Choose, ranges: SiteInputs) => Site;
  /** How to measure it, and where the result goes. */
  howToMeasure: string;
}

const within = ({ min, max }: NumberField, value: number) => Math.min(max, Math.max(min, value));

const withInputs = (site: Site, inputs: Partial<SiteInputs>): Site => ({
  ...site,
  inputs: { ...site.inputs, ...inputs },
});

function describeFactor(factor: number): string {
  const change = readablePercent(Math.abs(Math.round((factor - 1) * 100) / 100));
  return change === "0%" ? "as entered" : `${change} ${factor < 1 ? "lower" : "higher"}`;
}

function byFactor(id: UnknownId, scale: (site: Site, factor: number) => Site) {
  const [low, high] = rangeInputsOf(id);
  const valueOf = (choose: Choose, ranges: SiteInputs) => choose(ranges[low], 1, ranges[high]);
  return {
    valueOf,
    describe: describeFactor,
    vary: (site: Site, choose: Choose, ranges: SiteInputs) => scale(site, valueOf(choose, ranges)),
  };
}

const scaleInput =
  (name: "densityCalibration" | "brokerCalibration" | "peakFactor") =>
  (site: Site, factor: number) =>
    withInputs(site, { [name]: within(SITE_INPUTS[name], site.inputs[name] * factor) });

/** Users are whole. The parts are rounded, so that own counts never exceed their location's total. */
function scaleUsers(location: Location, factor: number): Location {
  const counts = Object.entries(location.groupUsers);
  const total = location.users ?? 0;
  const possible = Math.min(factor, LOCATION_FIELDS.users.max / Math.max(1, total));
  let [counted, scaled] = [0, 0];
  const groupUsers = counts.map(([group, users]) => {
    const before = scaled;
    counted += users;
    scaled = Math.round(counted * possible);
    return [group, scaled - before] as const;
  });
  const users = location.users === null ? null : Math.round(total * possible);
  return { ...location, users, groupUsers: Object.fromEntries(groupUsers) };
}

const isImported = (table: "locations" | "groups", row: object, field: string) =>
  marksOf(flattenRow(table, row)).some(({ key }) => key === field);

const hasImportedPeak = (site: Site, location: Location) =>
  location.peakFactor === null
    ? originOf(site, "peakFactor") === "imported"
    : isImported("locations", location, "peakFactor");

function scalePeaks(site: Site, factor: number): Site {
  const locations = site.locations.map((location) =>
    location.peakFactor === null || hasImportedPeak(site, location)
      ? location
      : { ...location, peakFactor: within(SITE_INPUTS.peakFactor, location.peakFactor * factor) },
  );
  const isMeasured = originOf(site, "peakFactor") === "imported";
  return { ...(isMeasured ? site : scaleInput("peakFactor")(site, factor)), locations };
}

const hasImportedIops = (group: Group) => isImported("groups", group, "iopsPerUser");

const scaleIops = (site: Site, factor: number): Site => ({
  ...site,
  groups: site.groups.map((group) =>
    hasImportedIops(group)
      ? group
      : { ...group, iopsPerUser: within(GROUP_FIELDS.iopsPerUser, group.iopsPerUser * factor) },
  ),
});

const antivirusLoss = (choose: Choose, ranges: SiteInputs) =>
  choose(ranges.antivirusLow, IN_GUEST_LOSS, ranges.antivirusHigh);

function cloudHours(choose: Choose, ranges: SiteInputs, group?: Group): number {
  const entered = group?.cloudHours ?? USUAL_CLOUD_HOURS;
  return choose(entered * ranges.cloudHoursLow, entered, Math.max(entered, ranges.cloudHoursHigh));
}

const groupsInUse = (site: Site) => site.groups.filter((group) => hasUsers(site, group));

export const UNKNOWNS: Record<UnknownId, Unknown> = {
  density: {
    label: "Users per host",
    phrase: "users per host",
    appliesTo: (site) => !groupsInUse(site).every(hasOwnDensity),
    ...byFactor("density", scaleInput("densityCalibration")),
    howToMeasure:
      "run a load test of each group on one host, and type the result as the group's Own VSImax or Own users per host",
  },
  antivirus: {
    label: "Antivirus",
    phrase: "the loss to antivirus",
    appliesTo: ({ inputs }) => inputs.antivirus === "in-guest",
    valueOf: antivirusLoss,
    describe: (loss) => `${readablePercent(loss)} of users`,
    vary: (site, choose, ranges) =>
      withInputs(site, { antivirus: "own figure", antivirusLoss: antivirusLoss(choose, ranges) }),
    howToMeasure:
      "run a load test on one host with antivirus on and off, then set Antivirus to “own figure” and type the loss",
  },
  users: {
    label: "Users",
    phrase: "the number of users",
    appliesTo: () => true,
    ...byFactor("users", (site, factor) => ({
      ...site,
      locations: site.locations.map((location) => scaleUsers(location, factor)),
    })),
    howToMeasure:
      "take each location's highest number of concurrent users over a month, and import them as a Location list",
  },
  brokering: {
    label: "Brokering",
    phrase: "brokering speed",
    appliesTo: ({ inputs }) =>
      inputs.brokerCalibration === 1 &&
      Boolean(kindNamed(CONTROL_PLANES, inputs.controlPlane)?.hasOwnBroker),
    ...byFactor("brokering", scaleInput("brokerCalibration")),
    howToMeasure:
      "time launches on your own controllers, fit them with CTX.CALIBRATE, and type the factor as Broker calibration",
  },
  peakFactor: {
    label: "Logon peak",
    phrase: "the logon peak",
    appliesTo: (site) =>
      site.locations.some((location) => location.users && !hasImportedPeak(site, location)),
    ...byFactor("peakFactor", scalePeaks),
    howToMeasure:
      "export a controller's connection log after a busy morning, and import it as Logon history",
  },
  iops: {
    label: "IOPS per user",
    phrase: "IOPS per user",
    appliesTo: (site) => !groupsInUse(site).every(hasImportedIops),
    ...byFactor("iops", scaleIops),
    howToMeasure:
      "log the disks of one of each group's VMs in a busy hour, and import that as a Performance Monitor log",
  },
  cloudHours: {
    label: "Cloud hours",
    phrase: "the time that cloud VMs are on",
    appliesTo: ({ locations }) => locations.some(({ cloud }) => cloud),
    // Groups can differ, so this is the mean of those that have a cloud price.
    valueOf(choose, ranges, site) {
      const rented = groupsInUse(site).filter(({ cloudPrice }) => cloudPrice !== null);
      const hours = rented.map((group) => cloudHours(choose, ranges, group));
      const sum = hours.reduce((total, each) => total + each, 0);
      return hours.length > 0 ? sum / hours.length : cloudHours(choose, ranges);
    },
    describe: (hours) => `${formatNumber(hours)} hours a month`,
    vary: (site, choose, ranges) => ({
      ...site,
      groups: site.groups.map((each) => ({
        ...each,
        cloudHours: cloudHours(choose, ranges, each),
      })),
    }),
    howToMeasure:
      "run a pilot with your Autoscale schedule, and type each group's Hours a month in the cloud",
  },
};

export const UNKNOWN_IDS = Object.keys(UNKNOWNS) as UnknownId[];

export const unknownsOf = (site: Site) => UNKNOWN_IDS.filter((id) => UNKNOWNS[id].appliesTo(site));

/** From the low end at -1, through the entered value at 0, to the high end at 1. */
export const along =
  (way: number): Choose =>
  (low, entered, high) => {
    const [end, share] = [way < 0 ? low : high, Math.abs(way)];
    return end * share + entered * (1 - share);
  };
