/** Loading a firm's defaults. They fill what the user has not entered, and never replace an entry. */

import { describeValue, type Field, type FieldValue } from "../field";
import {
  columnOf,
  flatTables,
  fromFlatRows,
  INPUT_TABLES,
  mapTables,
  TABLE_IDS,
  type FlatRow,
  type FlatTables,
  type TableId,
} from "../input-tables";
import { names, nearestRow, referencesIn, rowNamed, withoutLostReferences } from "../references";
import { newSite, originOf, type Site } from "../site";
import { INPUT_NAMES, SITE_INPUTS, type InputName, type SiteInput } from "../site-inputs";
import { marksOf } from "../tables/row-marks";
import { isBlank } from "../tables/table";

/** What a file of defaults holds. What it leaves out changes nothing. */
export interface FirmDefaults {
  inputs: Partial<Record<InputName, FieldValue>>;
  tables: Partial<FlatTables>;
  /** Whether its groups have shares. Those that the wizard saves have none. */
  hasSplit: boolean;
}

export interface LoadedDefaults {
  site: Site;
  /** What is held back, and what the user should check, in sentences. */
  warnings: string[];
}

/** What differs from `blank` was entered. That is another for a file of an older format. */
export function withFirmDefaults(
  current: Site,
  defaults: FirmDefaults,
  blank = newSite(),
): LoadedDefaults {
  const offered = (Object.entries(defaults.inputs) as [InputName, FieldValue][]).filter(
    ([name, value]) => value !== current.inputs[name],
  );
  const taken = offered.filter(([name]) => isOpen(current, blank, name));
  const heldInputs = offered
    .filter((input) => !taken.includes(input))
    .map(([name, value]) => describeKept(SITE_INPUTS[name], current.inputs[name], value));

  const [own, starting] = [flatTables(current), flatTables(blank)];
  const merged = mapTables((table) => mergeTable(table, own, starting, defaults.tables[table]));
  const rows = mapTables((table) => merged[table].rows);
  const firms = mapTables((table) => defaults.tables[table] ?? []);
  const known = mapTables((table) => [...own[table], ...firms[table], ...starting[table]]);
  const firmsFirst = mapTables((table) => [
    ...firms[table].filter(({ name }) => rowNamed(rows[table], name)),
    ...rows[table],
  ]);
  const tables = withoutLostReferences(known, rows, (lost) => nearestRow(firmsFirst, lost));
  const split = splitUsers(own.groups, tables.groups, defaults, starting);

  const customers = taken
    .filter(([name]) => SITE_INPUTS[name].owner !== "firm")
    .map(
      ([name, value]) => `${SITE_INPUTS[name].label} (${describeValue(SITE_INPUTS[name], value)})`,
    );
  const particular = [...customers, ...(split.isTaken ? ["the groups' shares"] : [])];
  const heldBack = [
    ...heldInputs,
    ...TABLE_IDS.flatMap((id) => merged[id].heldBack),
    ...split.heldBack,
  ];
  return {
    site: {
      ...current,
      ...fromFlatRows((table) => (table === "groups" ? split.groups : tables[table])),
      inputs: { ...current.inputs, ...Object.fromEntries(taken) },
    },
    warnings: [
      ...listed("Not taken from the defaults", heldBack),
      ...listed("Taken from the defaults, though it may describe another customer", particular),
      ...split.warnings,
    ],
  };
}

/** A default that an imported figure was worked out with is as good as entered. */
const isOpen = (site: Site, blank: Site, name: InputName) =>
  site.inputs[name] === blank.inputs[name] &&
  originOf(site, name) !== "imported" &&
  !INPUT_NAMES.some((other) => {
    const { importAssumes }: SiteInput = SITE_INPUTS[other];
    return importAssumes === name && originOf(site, other) === "imported";
  });

const listed = (lead: string, items: string[]) =>
  items.length > 0 ? [`${lead}: ${items.join("; ")}.`] : [];

const describeKept = (field: Field, own: FieldValue, firms: FieldValue) =>
  `${field.label} (${describeValue(field, own)} stays, not ${describeValue(field, firms)})`;

/** In a row that the user added, all is entered that is not blank. */
const enteredOver = (starting: FlatTables) => (table: TableId, row: FlatRow, key: string) => {
  const start = rowNamed(starting[table], row.name);
  const isImported = marksOf(row).some((mark) => mark.key === key);
  return isImported || (start ? row[key] !== start[key] : !isBlank(row[key]));
};

/** Rows are matched by name. A new site's row that the firm does not have goes, unless it is used. */
function mergeTable(table: TableId, own: FlatTables, starting: FlatTables, firms?: FlatRow[]) {
  const isEntered = enteredOver(starting);
  const heldBack: string[] = [];
  if (!firms) return { rows: own[table], heldBack };
  const { maxRows, noun, fields } = INPUT_TABLES[table];
  const chosen = referencesIn(own).filter((each) => isEntered(each.table, each.row, each.key));
  const isUsers = (row: FlatRow) =>
    Object.keys(row).some((key) => isEntered(table, row, key)) ||
    chosen.some((reference) => names(reference, table, row));
  const staying = own[table].filter((row) => rowNamed(firms, row.name) || isUsers(row));

  const rows = staying.map((row) => {
    const offered = Object.entries(rowNamed(firms, row.name) ?? {}).filter(
      ([key, value]) => value !== row[key] && isOffered(table, key, value),
    );
    const taken = offered.filter(([key, value]) => {
      if (!isEntered(table, row, key)) return true;
      const kept = describeKept(columnOf(table, key), row[key] ?? null, value);
      if (!isBlank(value)) heldBack.push(`${row.name}: ${kept}`);
      return false;
    });
    return { ...row, ...Object.fromEntries(taken) };
  });
  for (const row of firms.filter(({ name }) => !rowNamed(staying, name))) {
    // Presets are renamed or swapped freely, but a missing server or cost was taken out on purpose.
    const wasRemoved = !INPUT_TABLES[table].isCatalogue && rowNamed(starting[table], row.name);
    if (wasRemoved) heldBack.push(`the ${noun} ${row.name} (this site has removed it)`);
    else if (rows.length < maxRows) rows.push({ ...row });
    else heldBack.push(`the ${noun} ${row.name} (a site has at most ${maxRows})`);
  }

  for (const key of Object.keys(fields).filter((each) => fields[each]?.isExclusive)) {
    const isOwnChoice = staying.some((row) => isEntered(table, row, key));
    const [ownHolder, firmsHolder] = [staying, firms].map((from) =>
      rowNamed(rows, from.find((row) => row[key])?.name),
    );
    const holder = isOwnChoice ? ownHolder : firmsHolder;
    if (firmsHolder && firmsHolder !== holder) {
      heldBack.push(`${firmsHolder.name}: ${describeKept(columnOf(table, key), false, true)}`);
    }
    for (const row of rows) row[key] = row === holder;
  }
  return { rows, heldBack };
}

/** A blank says nothing where the value is needed, or is not the firm's to give. */
function isOffered(table: TableId, key: string, value: FieldValue): boolean {
  const { owner, isNeeded, isExclusive } = columnOf(table, key);
  if (key === "name" || key === "share" || isExclusive) return false;
  return !isBlank(value) || (owner === "firm" && !isNeeded);
}

/** Shares add up over the whole table, so they are all the site's or all the file's. */
function splitUsers(
  own: FlatRow[],
  merged: FlatRow[],
  { tables, hasSplit }: FirmDefaults,
  starting: FlatTables,
) {
  const outcome = { groups: merged, isTaken: false, heldBack: [], warnings: [] };
  const firms = tables.groups;
  if (!firms) return outcome;
  const sharesOf = (rows: FlatRow[]) =>
    merged.map((group) => ({ ...group, share: rowNamed(rows, group.name)?.share ?? 0 }));
  const differs = sharesOf(own).some(({ share }, row) => share !== sharesOf(firms)[row]?.share);

  const isKept = own.every(({ name }) => rowNamed(merged, name)) && own.length > 0;
  const isOwnSplit = own.some((group) => enteredOver(starting)("groups", group, "share"));
  const isOwnGroup = own.some(({ name }) => rowNamed(merged, name) && !rowNamed(firms, name));
  if (isOwnSplit || isOwnGroup || (isKept && !hasSplit)) {
    const idle = merged.filter(({ name }) => !rowNamed(own, name)).map(({ name }) => String(name));
    return {
      ...outcome,
      groups: sharesOf(own),
      heldBack: hasSplit && differs ? ["the groups' shares"] : [],
      warnings: listed("Added with a share of 0%", idle),
    };
  }
  const isGuess = !hasSplit && firms.length > 1;
  return {
    ...outcome,
    groups: sharesOf(firms),
    isTaken: hasSplit && firms.length > 1,
    warnings: isGuess
      ? [
          `Defaults hold no split of users, so ${firms[0]?.name} has a share of 100%. Enter this customer's shares.`,
        ]
      : [],
  };
}
