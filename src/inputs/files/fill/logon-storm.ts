import { LOCATION_FIELDS, type Location } from "../../location";
import { SITE_INPUTS } from "../../site-inputs";
import { busiestWindow, type BusiestWindow } from "../busiest-window";
import { NONE, numbered } from "../interview";
import type { LogonHistory, Logons } from "../logon-history";
import { sum } from "../numbers";
import { formatMinute } from "../timestamps";
import { plural, shortList } from "../wording";
import {
  sameName,
  setInput,
  setOwn,
  startFill,
  type Fill,
  type FillContext,
  type Plot,
} from "./fill";

const USERS = { ...LOCATION_FIELDS.users, min: 1 };
/** With fewer in the window, chance alone makes one minute stand well out. */
const FEW_LOGONS = 100;

/** The history cannot resolve less than its own step. */
export const windowFor = ({ stepMinutes }: LogonHistory, wanted: number) =>
  Math.max(1, Math.round(wanted / stepMinutes)) * stepMinutes;

/** Demand is users × share × peak factor ÷ window, so these two reproduce the busiest minute. */
export function fillLogonStorm(history: LogonHistory, context: FillContext): Fill {
  const { site, file, interview } = context;
  const fill = startFill(site);
  const minutes = windowFor(history, site.inputs.logonWindow);
  const isCoarse = history.stepMinutes > 1;

  // Zones peak at different hours. Adding up their own peaks keeps the site's share from thinning.
  const groups = history.zones.size > 0 ? [...history.zones.values()] : [history.all];
  const windows = groups.map((logons) => busiestWindow(logons, minutes));
  const pooled = {
    minutes,
    logons: sum(windows.map(({ logons }) => logons)),
    busiestMinute: sum(windows.map(({ busiestMinute }) => busiestMinute)),
  };
  const siteUsers = sum(site.locations.map(({ users }) => users ?? 0));
  const prompt = "How many concurrent users does this history cover?";
  const users = interview.number("users", prompt, USERS, usersOf(history.all, siteUsers));
  for (const [name, value] of figuresOf(pooled, users, site.inputs.logonWindow, isCoarse)) {
    setInput(fill, name, value, file);
  }

  for (const [location, logons] of matchZones(history, fill.site.locations, context)) {
    const wanted = location.logonWindow ?? fill.site.inputs.logonWindow;
    const window = busiestWindow(logons, windowFor(history, wanted));
    const ownUsers = usersOf(logons, location.users ?? 0);
    if (!ownUsers) fill.warnings.push(`${location.name} has no users yet, so it gets no share.`);
    for (const [name, value] of ownUsers ? figuresOf(window, ownUsers, wanted, isCoarse) : []) {
      setOwn(fill, location, name, value, file);
    }
  }

  explain(fill, history, pooled.logons > users, minutes);
  fill.plot = plotOf(history, busiestWindow(history.all, minutes));
  return fill;
}

/**
 * A history of the whole site names more users than are ever on at once, and one of a part names
 * fewer than the site has. Either way the smaller count is the one that it covers.
 */
function usersOf({ users }: Logons, entered: number): number | undefined {
  return entered > 0 ? Math.min(entered, users ?? entered) : users;
}

function figuresOf(
  { minutes, logons, busiestMinute }: Pick<BusiestWindow, "minutes" | "logons" | "busiestMinute">,
  users: number,
  wantedMinutes: number,
  isCoarse: boolean,
) {
  const { logonShare, peakFactor } = SITE_INPUTS;
  const share = Math.min(Math.max(logons / users, logonShare.min), logonShare.max);
  // Whatever the share's bounds cut off moves into the peak factor.
  const peakLogons = isCoarse ? logons : busiestMinute * minutes;
  const peak = Math.max(peakLogons / (users * share), peakFactor.min);
  return [
    ...(minutes === wantedMinutes ? [] : [["logonWindow", minutes] as const]),
    ["logonShare", share] as const,
    ...(isCoarse && peak < 1.000001 ? [] : [["peakFactor", peak] as const]),
  ];
}

/** A zone goes to the location of its name, unless the user says otherwise. */
function matchZones(history: LogonHistory, locations: Location[], { interview }: FillContext) {
  const matched = new Map<Location, Logons>();
  if (locations.length === 0) return matched;
  const choices = [
    ...numbered(locations, ({ name }) => name || "Unnamed location"),
    { value: NONE, label: "None", item: undefined },
  ];
  for (const [zone, logons] of history.zones) {
    const assumed = choices.find(({ label }) => sameName(label, zone))?.value ?? NONE;
    const prompt = `Which location is the zone "${zone}"?`;
    const { item } = interview.choose(`zone ${zone}`, prompt, choices, assumed);
    if (item) matched.set(item, together(logons, matched.get(item)));
  }
  return matched;
}

function together(a: Logons, b?: Logons): Logons {
  if (!b) return a;
  const perMinute = new Map(a.perMinute);
  for (const [minute, count] of b.perMinute) {
    perMinute.set(minute, count + (perMinute.get(minute) ?? 0));
  }
  return { perMinute, users: a.users && b.users && a.users + b.users };
}

function explain(fill: Fill, history: LogonHistory, isOverFull: boolean, minutes: number): void {
  fill.notes.push(
    `The share is the logons of the busiest ${plural(minutes, "minute")} over the users. The peak factor is that window's busiest minute over its mean.`,
  );
  if (history.zones.size > 1) {
    fill.notes.push("The site's figures add up each zone's own busiest window.");
  } else if (fill.site.locations.length > 1) {
    fill.warnings.push(
      "The history does not tell zones apart. If they start work at different hours, each has a higher share than this.",
    );
  }
  if (isOverFull) {
    fill.notes.push("There were more logons than users, so the peak factor carries the excess.");
  }
  if (history.stepMinutes > 1) {
    fill.warnings.push(
      `The history counts by ${history.stepMinutes} minutes, which hides the rush and lowers the demand. Export it by the minute, or raise the peak factor yourself.`,
    );
  }
  const groups = history.zones.size > 0 ? history.zones : new Map([["the site", history.all]]);
  const thin = [...groups].filter(
    ([, logons]) => busiestWindow(logons, minutes).logons < FEW_LOGONS,
  );
  if (thin.length > 0) {
    const names = shortList(thin.map(([name]) => name));
    fill.warnings.push(
      `Under ${FEW_LOGONS} logons in the window make a rough peak factor for ${names}.`,
    );
  }
}

/** The busiest window with twice its length on either side. */
function plotOf(
  { all, stepMinutes: step, isUtc }: LogonHistory,
  { start, minutes }: BusiestWindow,
): Plot {
  const counts = Array.from({ length: (5 * minutes) / step }, (_, index): [number, number] => {
    const offset = index * step - 2 * minutes;
    return [offset, all.perMinute.get(start + offset) ?? 0];
  });
  return {
    kind: "logons",
    start: formatMinute(start) + (isUtc ? " UTC" : ""),
    step,
    minutes,
    counts,
  };
}
