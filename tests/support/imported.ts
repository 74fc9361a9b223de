import { setFields, startFill } from "../../src/import/common/fill";
import type { Site } from "../../src/site/site";

/** The site after an import has put `values` in one of its rows. */
export function imported(site: Site, table, row: number, values, file = "export.csv"): Site {
  const fill = startFill(site);
  setFields(fill, table, fill.site[table][row], values, file);
  return fill.site;
}
