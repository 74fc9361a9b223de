/** What the figures rest on, how each is known, and the publications behind them. */

import { PUBLISHED_TABLES } from "../../../src/measurements/tables";
import { describeValue } from "../../../src/site/field";
import { flatRows } from "../../../src/site/input-tables";
import { originOf } from "../../../src/site/site";
import { SITE_INPUTS, type InputName } from "../../../src/site/site-inputs";
import { marksOf } from "../../../src/site/tables/row-marks";
import { subjectsOf } from "../../../workbook-templates/source/build/subjects";
import type { GroupResult } from "../../../workbook-templates/source/sizing-result";
import { templateFields } from "../../../workbook-templates/source/template-fields";
import type { TemplateId } from "../../../workbook-templates/source/templates";
import { statusOf } from "../../../workbook-templates/source/verdicts";
import { DRAWS } from "../../range/draws";
import type { DesignRange } from "../../range/result";
import { UNKNOWNS } from "../../range/unknowns";
import { hasPrices } from "../cost";
import { paragraph, present, section, type Block, type Sized } from "../model";
import { table, words } from "../table";
import { counted, listed, sum, whole } from "../wording";

const KNOWN = {
  Measured: "from a test",
  Imported: "read from a file",
  Entered: "given for this design",
  Assumed: "a planning figure or an estimate",
};

interface Assumption {
  label: string;
  value: string;
  known: keyof typeof KNOWN;
}

const BY_ORIGIN = { default: "Assumed", entered: "Entered", imported: "Imported" } as const;

/** Given even where they are the default, and in plainer words than their labels. */
const MAIN_INPUTS: Partial<Record<InputName, string>> = {
  release: "Citrix release",
  yearlyGrowth: "Growth in users each year",
  logonShare: "Share of users who log on in that rush",
  logonWindow: "Length of the morning logon rush",
  peakFactor: "Its busiest minute, against its average",
  targetLoad: "Most of each capacity that may be used",
  antivirus: "Antivirus, which lowers users per host",
  iopsPerUser: "Storage operations a second (IOPS) per user",
};

const UNLISTED_GROUPS: string[] = ["customer", "prices", "scenarios", "ranges"];

function inputRows({ site, result }: Sized): Assumption[] {
  const { inputs, followUps } = templateFields(result.template as TemplateId);
  return inputs.flatMap((name) => {
    const [input, origin] = [SITE_INPUTS[name], originOf(site, name)];
    const [choice, ...values] = followUps[name] ?? [];
    const isBypassed = choice !== undefined && !values.includes(site.inputs[choice]);
    const isNotable =
      origin !== "default" && name !== "namedUserRatio" && !UNLISTED_GROUPS.includes(input.group);
    if (isBypassed || !(name in MAIN_INPUTS || isNotable)) return [];
    const value = describeValue(input, site.inputs[name]);
    return { label: MAIN_INPUTS[name] ?? input.label, value, known: BY_ORIGIN[origin] };
  });
}

function usersRow({ site, result }: Sized): Assumption {
  const staffed = flatRows(site, "locations").filter(({ users }) => users);
  // A list marks its rows as a whole. A row with marked values may owe its mark to another file.
  const isImported = staffed.every(
    (row) => row.importedFrom && marksOf(row).every(({ key }) => key === "users"),
  );
  return {
    label: "Users working at once, today",
    value: whole(result.totals.usersToday ?? sum(site.locations.map(({ users }) => users))),
    known: isImported ? "Imported" : "Entered",
  };
}

const LIMITS = { CPU: "processors", vCPU: "processors", RAM: "memory", GPU: "graphics memory" };

function densityRow({ site }: Sized, { name, vmsPerHost, limit, basis }: GroupResult) {
  const entered = site.groups.find((group) => group.name === name);
  if (!entered || !vmsPerHost || !limit) return undefined;
  return {
    label: `Users per host: ${name}`,
    value: `${whole(vmsPerHost * entered.usersPerVm)}, limited by ${LIMITS[limit]}`,
    known: basis === "measured" || basis === "own test" ? "Measured" : "Assumed",
  } satisfies Assumption;
}

/** In a quick template, where one figure serves for all users. */
function densityOrigin({ site }: Sized): Assumption["known"] {
  const isOwnTest =
    site.inputs.densityMethod === "own VSImax" && originOf(site, "vsimax") !== "default";
  return isOwnTest ? "Measured" : "Assumed";
}

function assumptionsOf(sized: Sized): Assumption[] {
  const { site, result } = sized;
  const { groups = [], clusters = [], totals } = result;
  const hosted = groups.filter(({ name }) =>
    clusters.some((each) => each.group === name && each.limit),
  );
  const usersPerHost = result.locations.find((each) => each.usersPerHost)?.usersPerHost;
  const grows = site.inputs.yearlyGrowth > 0;
  return present<Assumption>([
    usersRow(sized),
    !!totals.namedUsers && {
      label: `Named users${grows ? ` in year ${site.inputs.years}` : ""}`,
      value: whole(totals.namedUsers),
      known: Math.abs(totals.namedUsers - (totals.users ?? 0)) < 1 ? "Assumed" : "Entered",
    },
    ...hosted.map((group) => densityRow(sized, group)),
    !!usersPerHost && {
      label: "Users per host",
      value: whole(usersPerHost),
      known: densityOrigin(sized),
    },
    ...inputRows(sized),
    hasPrices(result) && { label: "Prices", value: "as in the tables", known: "Entered" },
  ]);
}

function rangeInWords({ drivers }: DesignRange) {
  const ranges = drivers.map(
    ({ input, low, high }) => `${UNKNOWNS[input].phrase} (${low.setting} to ${high.setting})`,
  );
  return `The likely range comes from ${counted(DRAWS, "case")}, in which these vary independently: ${listed(ranges)}.`;
}

function sourcesOf({ result }: Sized): string {
  const isCached = result.locations.some(({ cacheVerdict }) => statusOf(cacheVerdict));
  const publications = subjectsOf(result.template as TemplateId)
    .flatMap(({ evidence = [] }) => evidence)
    .filter((name) => name !== "pvs" || isCached)
    .flatMap((name) => PUBLISHED_TABLES[name].publications);
  const cited = [...new Set(publications)].map(
    ({ credit, title, date }) => `${credit}, “${title}” (${date})`,
  );
  return `The published measurements are from: ${cited.join("; ")}.`;
}

export function assumptionSection(sized: Sized, range?: DesignRange) {
  const rows = assumptionsOf(sized);
  const key = Object.entries(KNOWN)
    .filter(([known]) => rows.some((row) => row.known === known))
    .map(([known, meaning]) => `${known.toLowerCase()} (${meaning})`);
  return section<Block>("Assumptions and sources", [
    paragraph(
      `Each figure is marked as ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(key)}.`,
    ),
    table("What the figures rest on", rows, [
      words("Figure", "label"),
      words("Value", "value"),
      words("How it is known", "known"),
    ]),
    range && range.drivers.length > 0 && { kind: "note", text: rangeInWords(range) },
    { kind: "note", text: sourcesOf(sized) },
  ]);
}
