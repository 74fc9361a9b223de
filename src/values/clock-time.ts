import { badInput, quote, type Refusal } from "../refusal";

export const MINUTES_PER_DAY = 1440;
export const HOURS_PER_MONTH = 730;

const CLOCK_TIME = /^(\d{1,2})(?:[:.h](\d\d)(?::\d\d)?|h)? ?(?:([ap])\.?m\.?)?$/;

/** Reads "7:30", "07.30", "7h30", "7:30 pm" or a spreadsheet's fraction of a day, as "07:30". */
export function readClockTime(given: string | number | boolean): string | Refusal {
  const minutes = typeof given === "number" ? fromDayFraction(given) : fromText(String(given));
  if (minutes === undefined) return badInput(`${quote(given)} is not a time of day, such as 07:30`);
  const twoDigits = (part: number) => String(part).padStart(2, "0");
  return `${twoDigits(Math.floor(minutes / 60) % 24)}:${twoDigits(minutes % 60)}`;
}

/** Of a time that `readClockTime` returned. */
export const minutesAfterMidnight = (time: string) =>
  Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

const fromDayFraction = (fraction: number) =>
  fraction >= 0 && fraction < 1 ? Math.round(fraction * MINUTES_PER_DAY) : undefined;

function fromText(text: string): number | undefined {
  const match = CLOCK_TIME.exec(text.toLowerCase().replace(/\s+/g, " "));
  // A bare 7 could be the morning or the evening.
  if (!match || /^\d+$/.test(text)) return undefined;
  const [hours, minutes, half] = [Number(match[1]), Number(match[2] ?? 0), match[3]];
  if (minutes > 59 || hours > (half ? 12 : 23)) return undefined;
  return (half ? (hours % 12) + (half === "p" ? 12 : 0) : hours) * 60 + minutes;
}
