import { withFirmDefaults } from "../../site/defaults/load";
import { startFill, type Fill, type FillContext } from "../common/fill";
import type { SavedSite } from "./workbook";

export function fillFromSavedSite(saved: SavedSite, { site }: FillContext): Fill {
  if (saved.defaults) {
    const loaded = withFirmDefaults(site, saved.defaults);
    const notes = ["These defaults fill only what you have not entered or imported."];
    return { ...startFill(loaded.site), notes, warnings: loaded.warnings };
  }
  const notes = ["This replaces every input and location."];
  if (saved.workbook)
    notes.push("Only the inputs are read: changed formulas and added sheets are not.");
  return { ...startFill(saved.site), notes };
}
