/** The zones' decisions as sentences. */

import type { Model } from "../../../../src/workbook/blueprint";
import {
  counted,
  exactPercent,
  figure,
  firstOf,
  onlyIf,
  sentence,
} from "../../../../src/workbook/formula";
import { siteWide } from "../../../../src/workbook/quantities";
import { exceeds, loadInWords, toFixIt } from "../../common/vocabulary";
import { whereLinked } from "./rules";

const rtt = "ROUND(N([rtt]),1)";

const placeInWords = firstOf(
  [
    'AND([topology]="Separate site",N([rtt])>=[separateFromMs])',
    sentence`${rtt} ms is too far for a zone: it needs its own database. `,
  ],
  ['[topology]="Separate site"', '"A separate site, with its own database. "'],
  ['[topology]="Zone"', sentence`A zone at ${rtt} ms. `],
  [
    exceeds("N([rtt])", "[maxPrimaryRttMs]"),
    sentence`Marked primary, but ${rtt} ms from the database. `,
  ],
  '"It holds the site database. "',
);

const tightBecause = firstOf(
  [
    exceeds("[load]", "[targetLoad]"),
    sentence`, and the target is ${exactPercent("[targetLoad]")}`,
  ],
  ["[waitIsTooLong]", sentence`, but users wait ${figure("[wait]", 1)} s`],
  ["[concurrencyOneDown]=0", '", but it has no spare controller"'],
  sentence`, but ${loadInWords("[loadOneDown]")} with one controller down`,
);

const basisIfNotable = onlyIf(
  'OR(ISNUMBER([estimatedRow]),[basis]="calibrated")',
  sentence` (${"[basis]"})`,
);

const satellites = counted("[zoneCount]", "satellite zone");
const separateSites = sentence`a separate site for ${onlyIf("[separateCount]>1", '"each of "')}${"[separateNames]"}`;

const topologyInWords = firstOf(
  [
    "[hasPrimary]",
    sentence`Build one site${onlyIf("[zoneCount]>0", `" with "&${satellites}`)}${onlyIf("[separateCount]>0", `", and "&${separateSites}`)}. `,
  ],
  sentence`Build ${onlyIf("[zoneCount]>0", satellites)}${onlyIf("[zoneCount]*[separateCount]>0", '", and "')}${onlyIf("[separateCount]>0", separateSites)}. The primary, which holds the site database, is not listed or sized. `,
);

const sharedLoad = loadInWords("[spannedLoad]");

const brokeringInWords = firstOf(
  [
    "[overCapacityCount]>0",
    sentence`Logons exceed brokering capacity in ${"[overCapacityNames]"}. `,
  ],
  [
    '[spannedVerdict]="Over capacity"',
    sentence`Together the zones exceed the lock that they share (${sharedLoad}). `,
  ],
  ["[tightCount]>0", sentence`Brokering is tight in ${"[tightNames]"}. `],
  [
    '[spannedVerdict]="Tight"',
    sentence`Together the zones are tight on the lock that they share (${sharedLoad}). `,
  ],
  "[fitInWords]",
);

export const ZONE_WORDS: Model = {
  loadInWords: whereLinked(
    "Load in words",
    sentence`take ${loadInWords("[load]")} of brokering capacity${basisIfNotable}${onlyIf('[verdict]="Tight"', tightBecause)}.${toFixIt("[zoneFix]")}`,
  ),
  reason: whereLinked(
    "Reason",
    `${placeInWords}&IF([users]=0,"No users, so no hardware.","Logons "&[loadInWords])&[throttleInWords]`,
    {
      otherwise: onlyIf(
        "[isSized]",
        'IF([hasOwnBroker],"Measure the RTT from here to the site database.","Citrix runs the brokers, and publishes no rate.")',
      ),
    },
  ),
  topologyInWords: siteWide("Topology in words", topologyInWords, {
    when: "[unlinkedCount]=0",
    otherwise: sentence`The topology is open until there is an RTT for ${"[unlinkedNames]"}. `,
  }),
  fitInWords: siteWide(
    "A fit in words",
    onlyIf(
      "[unlinkedCount]=0",
      `IF([hasPrimary],"Logons fit the window everywhere. ","Logons fit the window in every listed location. ")`,
    ),
  ),
  brokeringInWords: siteWide("Brokering in words", brokeringInWords),
};
