import {
  flatRows,
  headingOf,
  INPUT_TABLES,
  TABLE_IDS,
  type TableId,
} from "../../src/site/input-tables";
import { originOf, type Site } from "../../src/site/site";
import { INPUT_NAMES, SITE_INPUTS } from "../../src/site/site-inputs";
import { isMarkColumn } from "../../src/site/tables/row-marks";
import { isInGroup } from "../../src/site/workload";
import type { TemplateId } from "../../workbook-templates/source/templates";
import { draftOf, isBlank, isDefaultTable } from "./draft";
import { columnsOf, isBypassed, uses, usesTable } from "./steps";

/** The labels of all that the user has given and a template's answers do not depend on. */
export function unusedBy(template: TemplateId, site: Site): string[] {
  const inputs = INPUT_NAMES.filter(
    (name) =>
      !uses(template, name) &&
      originOf(site, name) !== "default" &&
      !isBypassed(site.inputs, name) &&
      !(usesTable(template, "groups") && isInGroup(site, name)),
  );
  return [
    ...TABLE_IDS.flatMap((table) => unusedIn(template, site, table)),
    ...inputs.map((name) => SITE_INPUTS[name].label),
  ];
}

function unusedIn(template: TemplateId, site: Site, table: TableId): string[] {
  const { title, fields, namedColumns } = INPUT_TABLES[table];
  if (!usesTable(template, table)) {
    return isDefaultTable(draftOf(site), table) ? [] : [title];
  }
  const heldKeys = flatRows(site, table).flatMap((row) =>
    Object.keys(row).filter((key) => !isBlank(row[key]) && !isMarkColumn(key)),
  );
  const columns = new Set(
    heldKeys.map((key) => (headingOf(key) === undefined ? key : (namedColumns?.key ?? key))),
  );
  return [...columns]
    .filter((key) => !columnsOf(template, table).includes(key))
    .map((key) => (fields[key] ?? namedColumns?.field)?.label ?? key);
}
