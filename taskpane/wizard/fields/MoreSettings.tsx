import type { ReactNode } from "react";
import { SITE_INPUTS } from "../../../src/site/site-inputs";
import { columnOf } from "../../../src/site/input-tables";
import { idOf } from "../../state/cell-ids";
import { entryAt, type Place } from "../../state/draft";
import type { Wizard } from "../../state/use-wizard";
import { Fold } from "../../ui/Fold";

interface MoreSettingsProps {
  wizard: Wizard;
  places: Place[];
  children: ReactNode;
}

const defaultAt = (place: Place) =>
  ("input" in place ? SITE_INPUTS[place.input] : columnOf(place.table, place.field)).default;

/** Entries that most people never need. They unfold by themselves once one is in use. */
export function MoreSettings({ wizard: { draft, wanted }, places, children }: MoreSettingsProps) {
  if (places.length === 0) return null;
  const mustShow = places.some(
    (place) =>
      entryAt(draft, place) !== defaultAt(place) || (wanted && idOf(wanted) === idOf(place)),
  );
  return (
    <Fold small title="More settings" staysOpen={mustShow}>
      {children}
    </Fold>
  );
}
