import type { FieldValue } from "../../src/site/field";
import type { InputName } from "../../src/site/site-inputs";
import { newerDefaults, type NewerDefault } from "../../sizing/newer-defaults";
import type { Design } from "../../sizing/options/design";
import { list } from "./report-parts";
import { setFlag } from "./settings";

export const newerDefaultsNotice = ({ template, site }: Design, format?: number) =>
  list(
    "The file keeps its own defaults. These newer ones are not applied",
    (format === undefined ? [] : newerDefaults(template, site, format)).map(
      (offer) => `${offer.text} ${howToTake(offer)}`,
    ),
  );

function howToTake({ inputs = {}, edit }: NewerDefault): string {
  if (edit) return `To take it: in the new workbook, ${edit}.`;
  const flags = (Object.entries(inputs) as [InputName, FieldValue][]).map(([name, value]) =>
    setFlag(name, value),
  );
  return `To take it: ${flags.join(" ")}`;
}
