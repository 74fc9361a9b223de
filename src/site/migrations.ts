/** What differs in each older format, of workbooks and site files alike. */

import type { GivenInputs } from "./implied-choices";
import { flattenRow, type TableId } from "./input-tables";
import { newSite, withHostModelsNamed, type Site } from "./site";
import type { SiteInputs } from "./site-inputs";
import { columnRangeName, type NamedValues } from "./state-names";
import { STANDARD_HOST } from "./tables/host-models";
import { DEFAULT_INFRASTRUCTURE } from "./tables/infrastructure";
import { marksText, splitMarks } from "./tables/row-marks";
import { isBlank, nameKey } from "./tables/table";

/** The defaults of formats 1 and 2 that have changed since. Neither replaced any hardware. */
export const FORMER_DEFAULTS = {
  antivirus: "agentless",
  vsimaxIncludesAntivirus: false,
  densityMethod: "own VSImax",
  coresPerHost: 24,
  hardwareLife: 20,
} satisfies Partial<SiteInputs>;

/** What a file of a format gets for all that it leaves out. */
export function blankSiteOf(format: number): Site {
  if (format >= 3) return newSite();
  return {
    ...newSite([], { ...FORMER_DEFAULTS, ...(format === 1 && { usersPerCore: 10 }) }),
    hostModels: [{ ...STANDARD_HOST, ramGb: 1024, minimum: null, management: false }],
    costs: [],
  };
}

/** The former defaults that an older file's own density rests on. A firm's defaults need them too. */
export function withFormerDensity(given: GivenInputs): GivenInputs {
  const { densityMethod, coresPerHost } = FORMER_DEFAULTS;
  return {
    ...("vsimax" in given && { densityMethod }),
    ...(given.densityMethod === "per core" && { coresPerHost }),
    ...given,
  };
}

/** The template of a site file that names none. Otherwise it is the caller's default. */
export const formerTemplate = (format: number) => (format < 3 ? "site-sizing" : undefined);

/** Before format 3, no server had a standby or knew of DaaS. Each takes its namesake's. */
export function withServerDefaults(site: Site, format: number): Site {
  if (format >= 3) return site;
  const infrastructure = site.infrastructure.map((server) => {
    const namesake = DEFAULT_INFRASTRUCTURE.find(
      ({ name }) => nameKey(name) === nameKey(server.name),
    );
    if (!namesake) return server;
    const standby = server.per === "location" ? null : namesake.standby;
    return { ...server, standby, withDaas: namesake.withDaas };
  });
  return { ...site, infrastructure };
}

const FORMAT_1_COLUMNS =
  "name users rttMs primary logonWindow logonShare peakFactor vsimax importedFrom notes";

const FORMAT_1_INPUTS = `customer author issueDate revision release workload groupsSpanLocations
  logonWindow logonShare peakFactor userGrowth targetLoad longestWait brokerCalibration
  controllerVcpus usersPerController spareControllers enumerationsPerUser enumerationCap
  controllerCpu requestsPerLogon failoverTime lhcCalibration densityMethod vsimax coresPerHost
  usersPerCore antivirus antivirusLoss vsimaxIncludesAntivirus vmsPerHost spareHosts iopsPerUser
  writeShare ramCacheOffload raidLevel arrayIops cacheDiskIops buffering pvsHotfix16 scenarioPeak
  scenarioWindow scenarioGrowth scenarioExtraRtt whatIfStep`;

/** A format 1 workbook does not list its contents. It has every column, and some of the inputs. */
export const format1Contents = (hasName: (name: string) => boolean) => [
  ...FORMAT_1_COLUMNS.split(" ").map((field) => columnRangeName("locations", field)),
  ...FORMAT_1_INPUTS.split(/\s+/).filter(hasName),
];

/** Before format 3, a workbook's own formulas took "desktops" for pooled desktops. */
export function withCurrentSpellings(values: NamedValues, format: number): NamedValues {
  const isFormer = format < 3 && /^desktops$/i.test(String(values.get("workload")?.[0]?.[0]));
  return isFormer ? new Map([...values, ["workload", [["pooled desktops"]]]]) : values;
}

/** Stores what a workbook before format 3 only implied. */
export const migrateWorkbook = (site: Site, format: number): Site =>
  format < 3 ? withImportedValues(withHostModelsNamed(withServerDefaults(site, format))) : site;

const FROM_A_HISTORY = ["logonShare", "peakFactor"] as const;

/**
 * Before format 3, a row named only its files, and a logon share did not store its window. Both
 * are taken to be as they were imported.
 */
export function withImportedValues(site: Site): Site {
  const { inputs, hostModels } = site;
  const imports = { ...site.imports };
  for (const name of FROM_A_HISTORY) {
    const mark = imports[name];
    if (mark) imports[name] = { assumed: String(inputs.logonWindow), ...mark };
  }
  const estates = hostModels.flatMap(({ importedFrom }) => splitMarks(importedFrom));
  const keysOfGroup = (file: string) => [
    ...(file === imports.writeShare?.file ? [] : ["vcpus", "ramGb"]),
    ...(estates.includes(file) ? [] : ["iopsPerUser"]),
  ];
  const keysOfLocation = (file: string) =>
    file === imports.logonShare?.file ? FROM_A_HISTORY : [];
  return {
    ...site,
    imports,
    locations: site.locations.map((row) =>
      marked("locations", row, keysOfLocation, String(row.logonWindow ?? inputs.logonWindow)),
    ),
    groups: site.groups.map((row) => marked("groups", row, keysOfGroup)),
    hostModels: hostModels.map((row) =>
      marked("hostModels", row, () => ["name", "cpu", "cores", "ramGb"]),
    ),
  };
}

function marked<Row extends { importedFrom: string; importedValues: string }>(
  table: TableId,
  row: Row,
  keysFrom: (file: string) => readonly string[],
  assumed?: string,
): Row {
  if (row.importedValues !== "") return row;
  const flat = flattenRow(table, row);
  const marks = splitMarks(row.importedFrom).flatMap((file) =>
    keysFrom(file).flatMap((key) => (isBlank(flat[key]) ? [] : [{ key, file, assumed }])),
  );
  return { ...row, importedValues: marksText(flat, marks) };
}
