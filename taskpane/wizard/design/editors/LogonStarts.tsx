import { isEmptyRow, titleOfRow } from "../../../state/draft";
import type { Wizard } from "../../../state/use-wizard";
import { Fold } from "../../../ui/Fold";
import { fixed } from "../../../ui/format";
import { useLayout } from "../../../ui/layout";
import { entryProps } from "../../fields/entry-props";
import { Setting } from "../../fields/Setting";

/** Every location's start in one list, beside the site-wide logon inputs. */
export function LogonStarts({ wizard }: { wizard: Wizard }) {
  const layout = useLayout();
  const rows = [...wizard.draft.locations.entries()].filter(
    ([, location]) => !isEmptyRow(location) && location.entries.users !== 0,
  );
  const timed = rows.filter(([, { entries }]) => entries.logonStart).length;
  if (rows.length < 2) return null;
  return (
    <Fold
      title="When logons start"
      detail={
        timed > 0
          ? `Set for ${fixed(timed)} of ${fixed(rows.length)} locations.`
          : "Every location logs on at once, until you give starts."
      }
    >
      <p className={layout.note}>
        Use one clock for all of them. A blank start coincides with every other.
      </p>
      {rows.map(([row, location]) => (
        <Setting
          key={location.id}
          {...entryProps(wizard, { table: "locations", row, field: "logonStart" })}
          label={titleOfRow(wizard.draft, "locations", location)}
        />
      ))}
    </Fold>
  );
}
