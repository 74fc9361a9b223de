/** Every kind of file that can be imported: its title, what is shown of it and what it fills. */

import type { Site } from "../site/site";
import type { Facts } from "./common/facts";
import type { Fill, FillContext } from "./common/fill";
import { describeRuns } from "./disk-test/facts";
import { fillDiskSupply } from "./disk-test/fill";
import type { DiskTest } from "./disk-test/run";
import type { Estate } from "./inventory/estate";
import { describeEstate, estateFigures } from "./inventory/facts";
import { fillDesign } from "./inventory/fill";
import { describeLocations } from "./locations/facts";
import { fillLocations } from "./locations/fill";
import type { LocationList } from "./locations/read";
import { describeLogons, logonFigures } from "./logons/facts";
import { fillLogonStorm } from "./logons/fill";
import type { LogonHistory } from "./logons/read";
import { describeCounters } from "./perfmon/facts";
import { fillFromLog } from "./perfmon/fill";
import type { PerfmonLog } from "./perfmon/read";
import { describePing } from "./ping/facts";
import { fillRtt } from "./ping/fill";
import type { Ping } from "./ping/statistics";
import { describeSavedSite } from "./saved-site/facts";
import { fillFromSavedSite } from "./saved-site/fill";
import type { SavedSite } from "./saved-site/workbook";

interface Readings extends Record<Estate["kind"], Estate> {
  locations: LocationList;
  ping: Ping;
  logons: LogonHistory;
  perfmon: PerfmonLog;
  iometer: DiskTest;
  diskspd: DiskTest;
  site: SavedSite;
}

export type Kind = keyof Readings;
export type Reading = Readings[Kind];

interface Format<Read> {
  title: string;
  describe(reading: Read, site: Site): Facts;
  /** The site that is passed in never changes. */
  fill(reading: Read, context: FillContext): Fill;
  /** What `read --json` prints, where that is not the reading itself. */
  figures?(reading: Read, site: Site): object;
}

const INVENTORY = { describe: describeEstate, fill: fillDesign, figures: estateFigures };

const FORMATS: { [K in Kind]: Format<Readings[K]> } = {
  locations: { title: "Location list", describe: describeLocations, fill: fillLocations },
  ping: { title: "Ping output", describe: describePing, fill: fillRtt },
  logons: {
    title: "Logon history",
    describe: describeLogons,
    fill: fillLogonStorm,
    figures: logonFigures,
  },
  perfmon: { title: "Performance Monitor log", describe: describeCounters, fill: fillFromLog },
  iometer: { title: "Iometer results", describe: describeRuns, fill: fillDiskSupply },
  diskspd: { title: "DiskSpd results", describe: describeRuns, fill: fillDiskSupply },
  rvtools: { title: "RVTools export", ...INVENTORY },
  "live-optics": { title: "Live Optics export", ...INVENTORY },
  collector: { title: "Nutanix Collector export", ...INVENTORY },
  site: {
    title: "Saved site",
    describe: describeSavedSite,
    fill: fillFromSavedSite,
    figures: ({ site, isDefaults, template }) => ({ site, isDefaults, template }),
  },
};

export const formatOf = (reading: Reading): Format<Reading> => FORMATS[reading.kind];

export const isInventory = (reading: Reading): reading is Estate => "vms" in reading;
