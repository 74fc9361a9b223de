import { columnOf, headingOf, type FlatRow } from "../../../src/site/input-tables";
import { hostsUsers } from "../../../src/site/kinds";
import { isBlank } from "../../../src/site/tables/table";
import { phraseOf } from "../../state/entry-text";

/** These show in the row's cells or in its verdict. */
const SHOWN_ELSEWHERE = ["name", "users", "rttMs", "primary", "role"];

/** A location's optional entries: "Parent North DC", "Logons start 07:00", "Radiologists 100". */
export const describeDetails = (entries: FlatRow) =>
  Object.entries(entries)
    .filter(([key, entry]) => !SHOWN_ELSEWHERE.includes(key) && !isBlank(entry))
    .filter(([key]) => columnOf("locations", key).owner !== "private")
    .filter(([key]) => key !== "parent" || hostsUsers(entries.role))
    .map(([key, entry]) => {
      const column = columnOf("locations", key);
      if (entry === true) return column.label;
      return `${headingOf(key) ?? column.label} ${phraseOf(column, entry)}`;
    });
