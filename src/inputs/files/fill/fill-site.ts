import { loadSite } from "../../site-file";
import type { PerfmonLog } from "../perfmon";
import type { Reading } from "../read-input";
import { candidatesFor, type Role } from "./counter-picker";
import { fillDiskDemand } from "./disk-demand";
import { fillDiskSupply } from "./disk-supply";
import { startFill, type Fill, type FillContext } from "./fill";
import { fillLhcCalibration } from "./lhc-calibration";
import { fillLocations } from "./locations";
import { fillLogonStorm } from "./logon-storm";
import { fillRtt } from "./rtt";

/** What a reading would make of the site. The site that is passed in never changes. */
export function fillSite(reading: Reading, context: FillContext): Fill {
  switch (reading.kind) {
    case "locations":
      return fillLocations(reading, context);
    case "ping":
      return fillRtt(reading, context);
    case "logons":
      return fillLogonStorm(reading, context);
    case "perfmon":
      return fillFromLog(reading, context);
    case "iometer":
      return fillDiskSupply(reading, context);
    case "site": {
      const replaced = reading.isDefaults
        ? "every input but the customer's"
        : "every input and location";
      return {
        ...startFill(loadSite(reading, context.site)),
        notes: [`This replaces ${replaced}.`],
      };
    }
  }
}

function fillFromLog(log: PerfmonLog, context: FillContext): Fill {
  const has = (...roles: Role[]) => roles.some((role) => candidatesFor(log, role).length > 0);
  const choices = [
    {
      value: "storage",
      label: "IOPS per user and write share",
      fill: fillDiskDemand,
      fits: has("transfersCounter", "readsCounter", "writesCounter"),
    },
    {
      value: "lhc",
      label: "Local Host Cache calibration",
      fill: fillLhcCalibration,
      fits: has("concurrencyCounter", "rateCounter"),
    },
  ];
  const [only, rival] = choices.filter(({ fits }) => fits);
  const prompt = `${only ? "" : "No disk rate or Local Host Cache counter is recognised. "}What should this log fill?`;
  return context.interview
    .choose("use", prompt, choices, rival ? undefined : only?.value)
    .fill(log, context);
}
