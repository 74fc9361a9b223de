/** How many users fit on a host, and so how many hosts and VDAs. */

import { DEFAULT_INPUTS } from "../../../../src/site/site-inputs";
import type { Model } from "../../../../src/workbook/blueprint";
import {
  counted,
  firstOf,
  onlyIf,
  sentence,
  text,
  type Formula,
} from "../../../../src/workbook/formula";
import { basisOf, call, constant, siteWide } from "../../../../src/workbook/quantities";
import { antivirusToTake } from "../../common/antivirus";
import {
  ceiling,
  CHECK_INPUTS,
  columnWhere,
  everyRow,
  flagRows,
  floor,
  ONE_DECIMAL,
  total,
  whereSized,
  WHOLE_NUMBER,
} from "../../common/vocabulary";

export const whereHosted = columnWhere("[isHosted]");

const penalty = call("VSIMAX_AV_PENALTY", "[hostVsimax]", "[antivirusToApply]");
export const hostsAt = (usersPerHost: Formula, users: Formula = "[users]") =>
  `IF([users]=0,0,${ceiling(`${users}/${usersPerHost}`)}+[spareHosts])`;
const ifAllHosted = { when: "IF([isComplete],[crampedCount]=0,FALSE)" };

export const HOST_RULES: Model = {
  sessionUsersPerCore: constant("Session users per core", 10, "Citrix's rule of thumb (Rintalan)."),
  desktopsPerCore: constant("Desktops per core", 5, "Citrix's rule of thumb (Rintalan)."),
  publishedPerCore: siteWide(
    "Published users per core for this workload",
    "IF([isDesktops],[desktopsPerCore],[sessionUsersPerCore])",
    { format: "General", when: "[inputsAreValid]" },
  ),
  plannedPerCore: siteWide(
    "Users per core",
    'IF([usersPerCore]="",[publishedPerCore],[usersPerCore])',
    { format: "General", when: "[inputsAreValid]" },
  ),
  labDensity: siteWide(
    "Users per host in the published lab",
    call("HOST_DENSITY", "[coresPerHost]", "[workload]"),
    {
      ...ONE_DECIMAL,
      when: "[inputsAreValid]",
    },
  ),
  siteVsimax: siteWide(
    "Users per host by the chosen method",
    firstOf(
      ['[densityMethod]="published"', "[labDensity]*[densityCalibration]"],
      ['[densityMethod]="per core"', "[coresPerHost]*[plannedPerCore]"],
      "[vsimax]",
    ),
    { ...ONE_DECIMAL, when: "[inputsAreValid]" },
  ),

  hostVsimax: whereSized(
    "VSImax, or the lab's load",
    'IF([location_vsimax]="",[siteVsimax],[location_vsimax])',
    WHOLE_NUMBER,
  ),
  hasLabDensity: whereSized(
    "Density is the lab's",
    'AND([densityMethod]="published",[location_vsimax]="")',
  ),
  hasOwnDensity: whereSized(
    "Density is your own",
    'OR([location_vsimax]<>"",[densityMethod]="own VSImax",AND([densityMethod]="per core",[usersPerCore]<>""))',
  ),
  antivirusToApply: whereSized("Antivirus penalty to take", antivirusToTake("[hasOwnDensity]")),
  // The lab's figure is a validated load, which has its headroom in it.
  hostTarget: whereSized("Share of it to use", "IF([hasLabDensity],1,[targetLoad])", {
    format: "0%",
  }),
  antivirusPenalty: whereSized("Lost to antivirus", penalty, ONE_DECIMAL),
  hostBasis: whereSized("Basis of the penalty", basisOf(penalty)),
  usersPerHost: whereSized(
    "Users per host",
    floor("([hostVsimax]-[antivirusPenalty])*[hostTarget]"),
    WHOLE_NUMBER,
  ),
  isHosted: everyRow("A host carries a user", "N([usersPerHost])>0"),
  ...flagRows("cramped", "No user fits on a host", "[isSized]", "NOT([isHosted])"),

  hosts: whereHosted("Hosts with spares", hostsAt("[usersPerHost]"), {
    ...WHOLE_NUMBER,
    style: { bold: true },
    otherwise: onlyIf("[isUsed]", text(CHECK_INPUTS)),
  }),
  hostsWithoutAntivirus: whereHosted(
    "Hosts with no antivirus penalty",
    hostsAt(floor("[hostVsimax]*[hostTarget]")),
    WHOLE_NUMBER,
  ),
  hostReason: whereHosted(
    "Reason",
    `IF([users]=0,"No users, so no hardware.",${sentence`${counted("[usersPerHost]", "user")} per host, and ${counted("[spareHosts]", "spare host")}.`})`,
  ),
  totalHosts: total("Hosts", "hosts", {
    ...ifAllHosted,
    note: "Spares included, and rounded up per location.",
  }),
  totalVdas: total("VDAs", "vdas", {
    ...ifAllHosted,
    note: "Hosts × VMs per host; with desktops, one per user.",
  }),

  publishedVsimax: constant(
    "The published blade's VSImax",
    DEFAULT_INPUTS.vsimax,
    "The default, which should be replaced.",
  ),
  ...flagRows(
    "defaultVsimax",
    "On the default VSImax",
    "[isSized]",
    'AND([users]>0,[location_vsimax]="",[densityMethod]="own VSImax",[vsimax]=[publishedVsimax])',
  ),
};
