import { changesBetween, type Change } from "../../src/site/changes";
import { columnOf, INPUT_TABLES, TABLE_IDS } from "../../src/site/input-tables";
import { withHostModelsNamed } from "../../src/site/site";
import { INPUT_NAMES, SITE_INPUTS } from "../../src/site/site-inputs";
import { nameKey } from "../../src/site/tables/table";
import { TEMPLATES } from "../../workbook-templates/source/templates";
import type { Design } from "./design";

/** An input that is not the same in every design, with its value in each. */
export interface Difference {
  label: string;
  values: string[];
}

type PlacedDifference = Difference & Pick<Change, "place">;

/** The value of a field whose row a design does not have. */
const NO_ROW = "–";
const MAX_UNFOLDED_ROWS = 3;

export function differencesAmong(designs: Design[]): Difference[] {
  const found = new Map<string, PlacedDifference>();
  // Every pair, since two designs may differ in a row that the first does not have.
  for (const [first, one] of designs.entries()) {
    for (const [second, other] of [...designs.entries()].slice(first + 1)) {
      for (const { place, label, before, after } of designChanges(one, other)) {
        const key = keyOf(place);
        const difference = found.get(key) ?? { place, label, values: designs.map(() => NO_ROW) };
        difference.values[first] = before;
        difference.values[second] = after;
        found.set(key, difference);
      }
    }
  }
  const inputs = foldAlike([...found.values()].sort((a, b) => orderOf(a) - orderOf(b)));
  const titles = designs.map(({ template }) => TEMPLATES[template].title);
  return new Set(titles).size > 1 ? [{ label: "Template", values: titles }, ...inputs] : inputs;
}

/** Rows are matched by name, so only their number shows that one was entered twice. */
export const isSameDesign = (one: Design, other: Design) =>
  one.template === other.template &&
  TABLE_IDS.every((table) => one.site[table].length === other.site[table].length) &&
  designChanges(one, other).length === 0;

/** Leaves out the title page, remarks and ranges, on which no figure of a design depends. */
const designChanges = (one: Design, other: Design) =>
  changesBetween(withHostModelsNamed(one.site), withHostModelsNamed(other.site)).filter(
    ({ place }) =>
      "input" in place
        ? !["customer", "ranges"].includes(SITE_INPUTS[place.input].group)
        : !place.field || columnOf(place.table, place.field).owner !== "private",
  );

const keyOf = (place: Change["place"]) =>
  "input" in place
    ? place.input
    : JSON.stringify([place.table, nameKey(place.name), place.field?.toLowerCase()]);

const orderOf = ({ place }: PlacedDifference) =>
  "input" in place
    ? TABLE_IDS.length + INPUT_NAMES.indexOf(place.input)
    : TABLE_IDS.indexOf(place.table);

/** Forty offices that move to another parent are one difference. */
function foldAlike(differences: PlacedDifference[]): Difference[] {
  const likenessOf = ({ place, values }: PlacedDifference) =>
    "input" in place ? place.input : JSON.stringify([place.table, place.field, values]);

  return differences.flatMap((difference) => {
    const { place, label, values } = difference;
    const alike = differences.filter((other) => likenessOf(other) === likenessOf(difference));
    if ("input" in place || alike.length <= MAX_UNFOLDED_ROWS) return [{ label, values }];
    if (difference !== alike[0]) return [];
    const rows = `${place.name} and ${alike.length - 1} more ${INPUT_TABLES[place.table].noun}s`;
    const field = place.field ? `: ${columnOf(place.table, place.field).label}` : "";
    return [{ label: rows + field, values }];
  });
}
