import { withFirmDefaults } from "../../site/defaults/load";
import { INPUT_TABLES, TABLE_IDS } from "../../site/input-tables";
import { startFill, type Fill, type FillContext } from "../common/fill";
import type { SavedSite } from "./workbook";

export function fillFromSavedSite(saved: SavedSite, { site, template }: FillContext): Fill {
  if (saved.defaults) {
    const loaded = withFirmDefaults(site, saved.defaults);
    const notes = ["These defaults fill only what you have not entered or imported."];
    const ignored = TABLE_IDS.filter(
      (id) => saved.defaults?.tables[id] && template?.columns[id].length === 0,
    );
    const titles = ignored.map((id) => INPUT_TABLES[id].title).join(", ");
    const unused = titles ? [`${template?.title} does not use: ${titles}.`] : [];
    return { ...startFill(loaded.site), notes, warnings: [...unused, ...loaded.warnings] };
  }
  const notes = ["This replaces every input and location."];
  if (saved.workbook)
    notes.push("Only the inputs are read: changed formulas and added sheets are not.");
  return { ...startFill(saved.site), notes };
}
