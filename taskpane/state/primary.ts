/** A primary that is not marked follows from the figures, so an edit may move it by accident. */

import { withPrimaryAdded } from "../../src/site/added-primary";
import { hostsUsers } from "../../src/site/kinds";
import { MAX_PRIMARY_RTT_MS } from "../../src/site/tables/locations";
import { nameKey } from "../../src/site/tables/table";
import type { TemplateId } from "../../workbook-templates/source/templates";
import { listed } from "../ui/format";
import {
  readDraft,
  referredNameOf,
  titleOfRow,
  usedRows,
  type Draft,
  type Edited,
  type Row,
} from "./draft";
import { withSiteChange } from "./edits";
import { columnsOf } from "./steps";

const table = "locations";

interface Design {
  template: TemplateId;
  draft: Draft;
}

const hasRoles = (template: TemplateId) => columnsOf(template, table).includes("role");

const isOffice = ({ entries }: Row) => !hostsUsers(entries.role);

function mayBePrimary(template: TemplateId, row: Row): boolean {
  const { rttMs, parent } = row.entries;
  const isNear = typeof rttMs === "number" && rttMs <= MAX_PRIMARY_RTT_MS;
  return isNear && !(hasRoles(template) && (isOffice(row) || parent));
}

/**
 * The location that the workbook takes for the primary. An edit cannot wait for the workbook's own
 * answer, so its rule is repeated here, and a test holds the two together.
 */
export function primaryOf({ template, draft }: Design): Row | undefined {
  if (!columnsOf(template, table).includes("primary")) return undefined;
  const rows = usedRows(draft, table);
  const figure = ({ entries }: Row, field: string) => Number(entries[field]) || 0;
  const byClaim = (a: Row, b: Row) =>
    Number(Boolean(a.entries.role)) - Number(Boolean(b.entries.role)) ||
    figure(b, "users") - figure(a, "users") ||
    nameKey(referredNameOf(a)).localeCompare(nameKey(referredNameOf(b)), "en");
  const [nearest] = rows
    .filter((row) => mayBePrimary(template, row))
    .sort(
      (a, b) => figure(a, "rttMs") - figure(b, "rttMs") || (hasRoles(template) ? byClaim(a, b) : 0),
    );
  return rows.find(({ entries }) => entries.primary === true) ?? nearest;
}

/**
 * Only an edit of a mark, an RTT or a role moves the primary. Where any other would, such as a
 * rename, the primary is marked. Where it does move, its offices keep their servers.
 */
export function withPrimaryKept(before: Design, after: Design): Edited {
  const { template, draft } = after;
  const [was, is] = [primaryOf(before), primaryOf(after)];
  const isUsed = columnsOf(template, table).includes("primary");
  if (!was || was.id === is?.id || !isUsed) return { draft, said: [] };

  const earlier = (row: Row) => before.draft[table].find(({ id }) => id === row.id);
  const isMeant = (row: Row) =>
    ["primary", "rttMs", "role"].some((key) => row.entries[key] !== earlier(row)?.entries[key]);
  const titleOf = (row: Row) => titleOfRow(draft, table, row);
  const withIn = (rows: Row[], change: Row["entries"]): Draft => ({
    ...draft,
    [table]: draft[table].map((row) =>
      rows.includes(row) ? { ...row, entries: { ...row.entries, ...change } } : row,
    ),
  });

  const old = usedRows(draft, table).find(({ id }) => id === was.id);
  if (old && is && mayBePrimary(template, old) && !isMeant(old) && !isMeant(is)) {
    const said = [`${titleOf(old)} is now marked as the primary, so that it stays the primary.`];
    return { draft: withIn([old], { primary: true }), said };
  }

  const news = is ? `${titleOf(is)} is now the primary.` : "No location is the primary now.";
  const isUnderPrimary = (row?: Row) => row && isOffice(row) && !row.entries.parent;
  const offices = draft[table].filter(
    (row) => hasRoles(template) && isUnderPrimary(row) && isUnderPrimary(earlier(row)),
  );
  const names = listed(offices.map(titleOf));
  if (offices.length === 0) return { draft, said: [news] };
  const parent = old && !isOffice(old) && referredNameOf(old);
  if (parent) {
    return { draft: withIn(offices, { parent }), said: [news, `${parent} still serves ${names}.`] };
  }
  return { draft, said: [news, is ? `It now serves ${names}.` : `Nothing serves ${names}.`] };
}

/** A design that has no primary gets one. */
export function withPrimary({ template, draft }: Design): Edited {
  const { site, said } = hasRoles(template) ? withPrimaryAdded(readDraft(draft).site) : {};
  return site && said
    ? { draft: withSiteChange(draft, () => site), said: [said] }
    : { draft, said: [] };
}
