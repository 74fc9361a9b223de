import { Checkbox, Input, makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import { useState, type KeyboardEvent } from "react";
import { nameKey } from "../../../../src/site/tables/table";
import type { RowId } from "../../../state/draft";
import { useLayout } from "../../../ui/layout";

const useStyles = makeStyles({
  list: {
    display: "grid",
    gridTemplateColumns: "minmax(0, 1fr)",
    maxHeight: "200px",
    overflowY: "auto",
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusMedium,
    "& label": { ...typographyStyles.caption1, flexGrow: 1, padding: "4px 4px 4px 0", margin: 0 },
    "& .fui-Checkbox__indicator": { margin: "4px 8px" },
  },
  role: { color: tokens.colorNeutralForeground3 },
});

export interface PickableLocation {
  id: RowId;
  name: string;
  /** What it is now: "office of North DC". */
  role: string;
}

interface PickerProps {
  locations: PickableLocation[];
  ticked: RowId[];
  onTick: (ids: RowId[]) => void;
}

/** Ticks locations by part of their name, one by one, or a run of them with Shift. */
export function LocationPicker({ locations, ticked, onTick }: PickerProps) {
  const [styles, layout] = [useStyles(), useLayout()];
  const [search, setSearch] = useState("");
  const [lastId, setLastId] = useState<RowId>();
  const matching = (text: string) =>
    locations.filter(({ name }) => nameKey(name).includes(nameKey(text)));
  const shown = matching(search);
  const shownIds = shown.map(({ id }) => id);
  const tickedShown = shownIds.filter((id) => ticked.includes(id));

  function find(text: string) {
    setSearch(text);
    onTick(text.trim() ? matching(text).map(({ id }) => id) : []);
  }
  function tick(id: RowId, isTicked: boolean, isRun: boolean) {
    const from = isRun && lastId !== undefined && shownIds.includes(lastId) ? lastId : id;
    const ends = [shownIds.indexOf(from), shownIds.indexOf(id)];
    const run = shownIds.slice(Math.min(...ends), Math.max(...ends) + 1);
    const others = ticked.filter((each) => !run.includes(each));
    onTick(isTicked ? [...others, ...run] : others);
    setLastId(id);
  }
  return (
    <div className={layout.stack}>
      <Input
        type="search"
        aria-label="Tick the locations whose name contains"
        placeholder="Tick by name, such as clinic"
        value={search}
        onChange={(_, { value }) => find(value)}
      />
      <div role="group" aria-label="Locations to set" className={styles.list} onKeyDown={moveFocus}>
        <Checkbox
          label={search.trim() ? `All ${shown.length} found` : `All ${shown.length}`}
          checked={tickedShown.length > 0 && (tickedShown.length === shown.length || "mixed")}
          onChange={() => onTick(tickedShown.length < shown.length ? shownIds : [])}
        />
        {shown.map(({ id, name, role }) => (
          <Checkbox
            key={id}
            tabIndex={-1}
            label={
              <>
                {name} <span className={styles.role}>{role && `· ${role}`}</span>
              </>
            }
            checked={ticked.includes(id)}
            onChange={({ nativeEvent }, { checked }) =>
              tick(id, checked === true, nativeEvent instanceof MouseEvent && nativeEvent.shiftKey)
            }
          />
        ))}
      </div>
    </div>
  );
}

/** The list is one tab stop, however long it is. */
function moveFocus(event: KeyboardEvent) {
  const boxes = [...event.currentTarget.querySelectorAll("input")];
  const at = boxes.findIndex((box) => box === event.target);
  const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: boxes.length - 1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  boxes[to]?.focus();
}
