import { flattenRow } from "../../site/input-tables";
import type { Location } from "../../site/tables/locations";
import { splitMarks, withLiveMarks } from "../../site/tables/row-marks";
import type { Fill, FillContext } from "../common/fill";
import { shortList } from "../common/wording";

const OWN_FIGURES = ["logonShare", "peakFactor"] as const;

/**
 * A location's own share and peak factor hide the site's. For the locations that a history does not
 * fill, this offers to clear those of an older history, and warns of any that stay.
 */
export function reviewOwnFigures(fill: Fill, locations: Location[], context: FillContext): void {
  const withOwn = () => locations.filter((row) => OWN_FIGURES.some((key) => row[key] !== null));
  const namesOf = (some: Location[]) => shortList(some.map(({ name }) => name));
  const olderFile = context.site.imports.logonShare?.file ?? "";
  const older = withOwn().filter(({ importedFrom }) =>
    splitMarks(importedFrom).includes(olderFile),
  );

  if (older.length > 0) {
    const choices = [
      { value: "keep", label: "Keep them" },
      { value: "clear", label: "Clear them, and use this history's" },
    ];
    const prompt = `What about the own share and peak factor of ${namesOf(older)}, which ${olderFile} filled?`;
    if (context.interview.choose("olderFigures", prompt, choices, "keep").value === "clear") {
      for (const location of older) clearOwnFigures(fill, location, olderFile);
    }
  }
  if (withOwn().length > 0) {
    fill.warnings.push(
      `This history does not apply to ${namesOf(withOwn())}, where an earlier share or peak factor is used instead.`,
    );
  }
}

function clearOwnFigures(fill: Fill, location: Location, olderFile: string): void {
  for (const name of OWN_FIGURES) {
    const row = { table: "locations", name: location.name } as const;
    if (location[name] !== null) fill.changes.push({ name, row, from: location[name], to: null });
    location[name] = null;
  }
  const marks = splitMarks(location.importedFrom).filter((mark) => mark !== olderFile);
  location.importedFrom = marks.join("; ");
  location.importedValues = String(withLiveMarks(flattenRow("locations", location)).importedValues);
}
