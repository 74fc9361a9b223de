import type { CellValue } from "../../workbook/plan";
import { headingOf, namedColumnKey } from "../../site/input-tables";
import type { LocationField } from "../../site/tables/locations";
import { nameKey } from "../../site/tables/table";
import type { Row } from "../common/table";

interface HeaderWords {
  field: LocationField;
  words: RegExp;
  /** Where several columns fit, one with these words wins, and one with `weak` words loses. */
  strong?: RegExp;
  weak?: RegExp;
}

const anyOf = (words: string) => new RegExp(`(^| )(${words})( |$)`, "u");
const onlyOf = (words: string) => new RegExp(`^(${words})$`, "u");

const PLACE = "site|zone|location|dc|data ?cent(er|re)";
const EVERYONE = "named|licensed|total|head ?count|employees";
const RTT = "rtt|rttms|owd|ping|(einweg)?laten\\p{L}*|round ?trip|delay|ms|задержка|遅延|延迟";
const ONE_WAY = "(one|1) ?way|owd|einweg\\p{L}*|unidirectional|aller simple|half";

/** The first that fits a header wins, so that "RTT to primary site" is not a name. */
const HEADER_WORDS: HeaderWords[] = [
  { field: "importedFrom", words: /^imported from$/ },
  { field: "notes", words: /^(notes?|comments?|remarks?|bemerkung(en)?|notas?)$/ },
  { field: "role", words: onlyOf(`((${PLACE}) )?(role|rolle|rol)`) },
  { field: "parent", words: onlyOf(`parent( (${PLACE}))?|(served|hosted) (by|from|at|in)`) },
  {
    field: "failoverTo",
    words: onlyOf(`(fails? ?over|dr)( (to|partner|target))?( (${PLACE}))?`),
  },
  {
    field: "failoverRttMs",
    words: new RegExp(`^(?=.*\\b(fail ?over|dr)\\b)(?=.*\\b(${RTT})\\b)`, "u"),
  },
  { field: "cloud", words: onlyOf(`(is )?(in (the )?)?(public )?cloud( (${PLACE}|hosted))?`) },
  {
    field: "logonStart",
    words: onlyOf(
      "((log ?ons?|log ?ins?|shift|work|window) )*(starts?|opens)( (time|at))?( hh mm)?",
    ),
  },
  { field: "vsimax", words: /vsi ?max/ },
  { field: "minLogonWindow", words: /^(window at least|min(imum)? (log ?on )?window)/ },
  { field: "logonWindow", words: /^((own|logon|login) )?window/ },
  { field: "logonShare", words: /^(own|logon|login) share/ },
  { field: "peakFactor", words: /peak factor/ },
  {
    field: "rttMs",
    words: anyOf(RTT),
    strong: anyOf("avg|average|mean|database|db|sql|parent"),
    weak: anyOf(`min|max|minimum|maximum|backup|ica|hdx|user|client|${ONE_WAY}`),
  },
  {
    field: "users",
    words: anyOf(
      "users|user (count|s)|^user$|ccus?|sessions|seats|head ?count|employees|staff|benutzer\\p{L}*|nutzer|anwender|utilisateurs|usuarios|utenti|gebruikers|пользовател\\p{L}*|ユーザー数?|用户数?",
    ),
    strong: anyOf("concurrent|ccus?|peak|gleichzeitige?"),
    weak: anyOf(`${EVERYONE}|staff|power|task|knowledge|remote`),
  },
  {
    field: "primary",
    words: /^(is )?(primary|primar|main|hub|hq|principal|hauptstandort)( site| zone| location)?$/,
  },
  {
    field: "name",
    words: anyOf(
      "locations?|sites?|sitename|zones?|zonename|offices?|branch|city|campus|data ?cent(er|re)|region|country|name|standort|ort|niederlassung|lieu|ville|nom|ubicacion|sede|sitio|nombre|locatie|vestiging|офис|город|拠点|地点",
    ),
    strong: /^(location|site|zone|office|standort)( ?name)?$/,
    weak: anyOf("id|code|no|nr|number|type|region|country|time|contact|manager"),
  },
];

const ABOUT_SOMETHING_ELSE = /\b(loss|jitter|growth|per (host|core|server|vm))\b/;

/** "RTT_ms", "rttMs" and "RTT (ms)" all become "rtt ms". */
export const headerWords = (cell: CellValue) =>
  String(cell)
    .slice(0, 200)
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .normalize("NFKD")
    .replace(/[\u0300-\u036F]/g, "")
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();

export const isOneWay = (title: CellValue) => anyOf(ONE_WAY).test(headerWords(title));

/** Such as "Named users" or "Total staff", which is no group. */
export const countsEveryone = (title: CellValue) => anyOf(EVERYONE).test(headerWords(title));

/** Whether the key is that of all the users, or of those in one group. */
export const countsUsers = (key: string) => key === "users" || headingOf(key) !== undefined;

/** By the key of a location's flat row, the columns that fit it best. More than one is a tie. */
export function matchHeader(header: Row, groups: readonly string[]): Map<string, number[]> {
  const best = new Map<string, { rank: number; columns: number[] }>();
  header.cells.forEach((cell, column) => {
    const match = matchGroup(cell, groups) ?? matchField(cell);
    if (!match) return;
    const leader = best.get(match.key);
    if (!leader || match.rank > leader.rank) {
      best.set(match.key, { rank: match.rank, columns: [column] });
    } else if (match.rank === leader.rank) leader.columns.push(column);
  });
  return new Map([...best].map(([key, { columns }]) => [key, columns]));
}

function matchField(title: CellValue) {
  const text = headerWords(title);
  const fit = HEADER_WORDS.find(({ words }) => words.test(text));
  if (!fit || (fit.field !== "vsimax" && ABOUT_SOMETHING_ELSE.test(text))) return undefined;
  const rank = Number(fit.strong?.test(text) ?? 0) - Number(fit.weak?.test(text) ?? 0);
  return { key: fit.field, rank };
}

/** Tried before the fields, since "Office staff" and "Power users" also hold their words. */
function matchGroup(title: CellValue, groups: readonly string[]) {
  const text = nameKey(String(title).replace(/\s+/g, " "));
  if (/^(|location|users|concurrent users)$/.test(text)) return undefined;
  const withoutNoun = text.replace(/^(concurrent )?users( in|:)? | \(?users\)?$/, "");
  const named = (key: string) => groups.find((group) => nameKey(group) === key);
  const group = named(text) ?? named(withoutNoun);
  return group ? { key: namedColumnKey("locations", group), rank: 0 } : undefined;
}
