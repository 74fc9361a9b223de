/** A change of inputs that mends a verdict. This file is light, so that the pane can apply one. */

import type { FieldValue } from "../../src/site/field";
import type { Site } from "../../src/site/site";
import type { InputGroup, InputName } from "../../src/site/site-inputs";
import type { LocationField } from "../../src/site/tables/locations";
import type { Group } from "../../src/site/tables/groups";

/** A column of the locations, unless it names another table. */
export type RemedyField =
  { table?: undefined; field: LocationField } | { table: "groups"; field: keyof Group };

export type RemedyChange =
  | { input: InputName; value: FieldValue }
  /** `row` is an index into the table's rows. */
  | (RemedyField & { row: number; value: FieldValue });

export interface Remedy {
  /** An instruction without a full stop: "Spread logons over 34 min". */
  text: string;
  /** The result's key for the verdict that it mends, such as "outageVerdict". */
  mends: string;
  /** Whose verdict that is. Null where it mends every location that has no remedy of its own. */
  location: string | null;
  /** The wizard's step on which that verdict shows. */
  step: InputGroup | "locations";
  changes: RemedyChange[];
}

export const applyRemedy = (site: Site, { changes }: Remedy): Site =>
  changes.reduce(applyChange, site);

function applyChange(site: Site, change: RemedyChange): Site {
  if ("input" in change) {
    return { ...site, inputs: { ...site.inputs, [change.input]: change.value } };
  }
  const { table = "locations", field, value } = change;
  const rows = site[table].map((each, row) =>
    row === change.row ? { ...each, [field]: value } : each,
  );
  return { ...site, [table]: rows };
}
