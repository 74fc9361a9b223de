/** The first page: what to buy, what it costs, how sure that is, and what could go wrong. */

import { hasExamplePrices } from "../../../src/site/example-prices";
import type { FailoverResult, RiskDetail } from "../../../workbook-templates/source/sizing-result";
import { statusOf } from "../../../workbook-templates/source/verdicts";
import { UNKNOWNS } from "../../range/unknowns";
import type { DesignRange } from "../../range/result";
import { settingText, shareText } from "../../range/words";
import { buysLater, hasPrices, notIncludedNames, unpricedNames } from "../cost";
import { dataCentresOf, hasGrowth } from "../locations";
import { list, paragraph, present, type Block, type Section, type Sized } from "../model";
import { counted, hundredths, inCurrency, listed, roughly, sum, tenths, whole } from "../wording";
import { checksOf } from "./checks";
import { isRented, sortLines } from "./equipment";
import { riskPoints, type SortedRisks } from "./risks";
import { caveatOf, standingOf } from "./standing";

const MAX_NAMED = 6;
const MAX_LISTED_LOSSES = 4;
const MAX_REMEDIES = 6;

const MADE_UP_PRICES =
  "Some prices here come from an example and are made up. Do not approve a budget on them.";

export function recommendation(sized: Sized, risks: SortedRisks, range?: DesignRange): Section {
  const standing = standingOf(sized.result);
  const blocks = present<Block>([
    caveatOf(standing) ?? { kind: "lead", text: leadOf(sized) },
    standing !== "fails" && keyFigures(sized),
    hasExamplePrices(sized.site) && { kind: "banner", tone: "warn", text: MADE_UP_PRICES },
    paragraph(purposeOf(sized)),
    ...concerns(sized),
    ...(standing === "fails"
      ? remedies(sized)
      : [...purchase(sized), ...headed("How sure this is", [range && likelyRange(sized, range)])]),
    ...headed(
      "If a data centre is lost",
      losses(sized, standing === "fails" ? undefined : risks.usersLost),
    ),
    ...headed(risks.main.length > 1 ? "The risks that matter most" : "The main risk", [
      risks.main.length > 0 ? riskPoints(risks.main) : undefined,
    ]),
  ]);
  return { title: standing === "recommended" ? "Recommendation" : "Summary", blocks };
}

function headed(text: string, given: (Block | undefined)[]): Block[] {
  const blocks = present(given);
  return blocks.length > 0 ? [{ kind: "heading", text }, ...blocks] : [];
}

const about = ({ site }: Sized, amount?: number | null) =>
  `about ${inCurrency(roughly(amount ?? 0), site.inputs.currency)}`;

const termOf = ({ site }: Sized) => counted(site.inputs.years, "year");

const hostsNow = ({ result }: Sized) => sum((result.pools ?? []).map(({ toBuyNow }) => toBuyNow));

function leadOf(sized: Sized): string {
  const { cost, purchaseNow } = sized.result.totals;
  const inAll = `${about(sized, cost)} over ${termOf(sized)}`;
  if (hostsNow(sized) === 0)
    return `We recommend this design, at ${inAll}. It needs no new hosts now.`;
  return `We recommend buying ${counted(hostsNow(sized), "host computer")} and related equipment now, for ${about(sized, purchaseNow)}. With licences and running costs, the design comes to ${inAll}.`;
}

function keyFigures(sized: Sized): Block {
  const { totals } = sized.result;
  const { currency } = sized.site.inputs;
  const figure = (label: string, value: number | null | undefined, format = whole) =>
    typeof value === "number" && { label, value: format(value) };
  const figures =
    typeof totals.cost === "number"
      ? [
          figure("users at once, today", totals.usersToday),
          figure(`${currency} to buy now`.trim(), totals.purchaseNow),
          figure(`${currency} over ${termOf(sized)}`.trim(), totals.cost),
          figure(`${currency} per named user a month`.trim(), totals.costPerUserMonth, hundredths),
        ]
      : [
          figure("users at once, today", totals.usersToday),
          figure("hosts in all", totals.hosts),
          figure("TB of storage", sum([totals.vmStorageTb, totals.profileStorageTb]), tenths),
        ];
  return { kind: "figures", figures: present(figures) };
}

function purposeOf({ site, result }: Sized): string {
  const [today, atLast] = [whole(result.totals.usersToday ?? 0), whole(result.totals.users ?? 0)];
  const places = dataCentresOf(result);
  const rented = places.filter((place) => isRented(site, place)).length;
  const from = present([
    places.length > rented && counted(places.length - rented, "data centre"),
    rented > 0 && counted(rented, "cloud location"),
  ]);
  const growth = site.inputs.yearlyGrowth > 0 ? `by the end of year ${site.inputs.years}` : "";
  const people =
    today === atLast
      ? `${today} people working at once`
      : `the ${today} people who work at once today, and for growth to ${atLast} ${growth}`.trim();
  const isSound = result.worst.status === "pass";
  return `Citrix runs applications and desktops on central computers, called hosts, and sends the screen to wherever people work. This design is for ${people}. It uses ${listed(from)}${isSound ? ", and fails none of the checks that were made" : ""}.`;
}

function concerns({ result }: Sized): Block[] {
  const { status } = result.worst;
  if (status === "pass") return [];
  const points = checksOf(result)
    .filter((check) => check.status === status)
    .map(({ question, answer }) => ({ term: question, text: `${answer}.` }));
  return headed(status === "fail" ? "What fails" : "What needs attention first", [
    points.length > 0 ? { kind: "points", points } : undefined,
  ]);
}

export function remedies({ result }: Sized): Block[] {
  // A remedy for a failover names the partner that it changes.
  const namesPlace = (text: string) =>
    result.locations.some(({ name }) => text.includes(` in ${name}`));
  const lines = result.remedies.map(({ location, text }) =>
    location === null || namesPlace(text) ? `${text}.` : `${location}: ${text}.`,
  );
  return headed("Changes that would help", [list([...new Set(lines)].slice(0, MAX_REMEDIES))]);
}

function purchase(sized: Sized): Block[] {
  const { site, result } = sized;
  const { totals, years = [] } = result;
  const { hosts, servers, storage } = sortLines(result, result.bill);
  const [serverCount, terabytes] = [servers, storage].map((lines) =>
    sum(lines.map(({ quantityNow }) => quantityNow)),
  );
  const now = present([
    ...hosts.map(({ item, quantityNow }) => quantityNow > 0 && counted(quantityNow, item)),
    !!terabytes && `${tenths(terabytes)} TB of storage`,
    !!serverCount && counted(serverCount, "supporting server"),
  ]);
  const later = sum((result.pools ?? []).map(({ toBuy }) => toBuy)) - hostsNow(sized);
  const [open, leftOut] = [unpricedNames(result), notIncludedNames(result)];
  const isPriced = typeof totals.cost === "number";
  const [order, need] = buysLater(result)
    ? ["The first order is for", "It starts with"]
    : ["The order is for", "It needs"];
  const opening = isPriced ? order : need;
  return headed(isPriced ? "What to buy now" : "What it needs", [
    paragraph(
      now.length > 0 && `${opening} ${listed(now)}.`,
      later > 0 && `Later orders add ${counted(later, "host")} by year ${site.inputs.years}.`,
      isPriced &&
        years.length > 1 &&
        `With licences and running costs, the first year's budget is ${about(sized, years[0]?.cost)}.`,
      !isPriced && !hasPrices(result) && "None of it has a price yet.",
      !isPriced &&
        hasPrices(result) &&
        `What has a price comes to ${about(sized, totals.pricedCost)} over ${termOf(sized)}. Still without one: ${listed(open, MAX_NAMED)}.`,
      leftOut.length > 0 && `Not included: ${listed(leftOut)}.`,
    ),
  ]);
}

function likelyRange({ site }: Sized, { hosts, cost, drivers, failShare }: DesignRange) {
  const between = ({ p10, p90 }: DesignRange["cost"], format: (value: number) => string) => {
    if (p10 === null || !p90) return undefined;
    const [low, high] = [format(p10), format(p90)];
    return low === high ? low : `between ${low} and ${high}`;
  };
  const [hostRange, costRange] = [between(hosts, whole), between(cost, roughly)];
  const outcomes = present([
    hostRange && `needs ${hostRange} hosts in all`,
    costRange && `costs ${inCurrency(costRange, site.inputs.currency)}`,
  ]);
  if (outcomes.length === 0) return undefined;
  const isSpread = outcomes.some((outcome) => outcome.includes("between"));
  const [cause] = drivers.flatMap(({ input, low, high }) =>
    [low, high].flatMap(({ verdict, setting }) =>
      statusOf(verdict) === "fail" ? settingText(input, setting) : [],
    ),
  );
  const [top] = drivers;
  const matters = top && (top.low.cost !== top.high.cost || top.low.hosts !== top.high.hosts);
  return paragraph(
    `Some of the figures behind the design are estimates${matters ? `, and ${UNKNOWNS[top.input].phrase} matters most` : ""}.`,
    `Allowing for that, the chances are ${isSpread ? "" : "at least "}8 in 10 that it ${outcomes.join(", and ")}.`,
    costRange && "This range does not allow for changes in prices.",
    !!failShare &&
      `It fails a check in ${shareText(failShare)} that we tried${cause ? `, as it would with ${cause}` : ""}.`,
  );
}

function lossInWords({ lost, to, peopleMoved, peopleLost, verdict }: FailoverResult) {
  const stranded = `${counted(peopleLost, "user")} cannot work`;
  if (!to || peopleMoved === 0) return { term: lost, text: `Its ${stranded} until it is back.` };
  const moving = `${counted(peopleMoved, "user")} ${peopleMoved === 1 ? "moves" : "move"} to ${to}`;
  const strain = statusOf(verdict) === "fail" ? ", which cannot log them all on" : "";
  const rest = peopleLost > 0 ? ` The other ${stranded} until ${lost} is back.` : "";
  return { term: lost, text: `${peopleLost > 0 ? "" : "Its "}${moving}${strain}.${rest}` };
}

function losses({ result }: Sized, risk?: RiskDetail): (Block | undefined)[] {
  const { failover = [] } = result;
  const withGrowth = hasGrowth(result) && "The numbers of users include the growth.";
  const [worst] = [...failover].sort((a, b) => b.peopleLost - a.peopleLost);
  if (!worst) return [];
  if (failover.length > 1 && failover.length <= MAX_LISTED_LOSSES) {
    return [
      { kind: "points", points: failover.map(lossInWords) },
      paragraph(risk?.action, withGrowth),
    ];
  }
  const partnered = failover.filter(({ to }) => to).length;
  const partners = `${partnered > 0 ? whole(partnered) : "None"} of the ${whole(failover.length)} data centres ${partnered > 1 ? "have" : "has"} a partner that takes over.`;
  const { term, text } = lossInWords(worst);
  return [
    paragraph(
      failover.length > 1 && `${partners} The worst to lose is ${term}.`,
      failover.length > 1 ? text : (risk?.effect ?? `${term}: ${text}`),
      risk?.action,
      withGrowth,
    ),
  ];
}
