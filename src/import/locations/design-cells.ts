/** The columns that place a location in a design: role, parent, partner, cloud and start. */

import { badInput, quote, type Refusal } from "../../refusal";
import { readField } from "../../site/field";
import { LOCATION_FIELDS } from "../../site/tables/locations";
import { nameKey } from "../../site/tables/table";
import type { CellValue } from "../../workbook/plan";
import { meansBlank, meansNo, meansYes } from "../common/table";
import { headerWords } from "./header";

export const DESIGN_FIELDS = ["role", "parent", "failoverTo", "cloud", "logonStart"] as const;
export type DesignField = (typeof DESIGN_FIELDS)[number];

export const isDesignField = (key: string): key is DesignField =>
  DESIGN_FIELDS.some((field) => field === key);

/** The primary has a mark of its own, and no role. */
export const namesPrimary = (role: CellValue) =>
  /^primary( (zone|site|dc|data ?cent(er|re)))?$/.test(headerWords(role));

const ROLE_SPELLINGS: [role: string, spellings: RegExp][] = [
  ["zone", /^(zone|(satellite|secondary)( zone)?)$/],
  ["separate site", /^(separate|(separate |own )?site)$/],
  ["office", /^(branch|(branch |remote )?office)$/],
  ["", /^(by rtt|auto(matic)?|dc|data ?cent(er|re))$/],
];

/** Such a column often names the provider. */
function readCloud(cell: CellValue): boolean | Refusal {
  const words = headerWords(cell);
  if (meansBlank(cell) || meansNo(cell) || /^on ?prem(ises?)?$/.test(words)) return false;
  if (meansYes(cell) || /^cloud$|\b(azure|aws|amazon|gcp|google)\b/.test(words)) return true;
  return badInput(`${quote(cell)} is not yes or no`);
}

/** `names` are the keys of the list's own names, which may be words such as "NA". */
export function readDesignCell(
  field: DesignField,
  cell: CellValue,
  names: ReadonlySet<string>,
): string | boolean | Refusal {
  if (field === "cloud") return readCloud(cell);
  const isLink = field === "parent" || field === "failoverTo";
  if (isLink && names.has(nameKey(cell))) return readField(LOCATION_FIELDS[field], cell);
  if (meansBlank(cell)) return "";
  if (isLink && (meansYes(cell) || meansNo(cell))) {
    return meansNo(cell) ? "" : badInput(`${quote(cell)} is not the name of a location`);
  }
  if (field !== "role") return readField(LOCATION_FIELDS[field], cell);
  if (namesPrimary(cell)) return "";
  const role = ROLE_SPELLINGS.find(([, spellings]) => spellings.test(headerWords(cell)))?.[0];
  return role ?? readField(LOCATION_FIELDS.role, cell);
}
