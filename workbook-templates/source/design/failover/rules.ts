/** What happens when one hosting location is lost at its partner's peak. */

import type { Model, RowSet } from "../../../../src/workbook/blueprint";
import { figure, firstOf, onlyIf, percent, sentence, text } from "../../../../src/workbook/formula";
import type { Rules } from "../../../../src/workbook/model";
import { rowIn } from "../../../../src/workbook/quantities";
import { outageVerdictOf } from "../../brokering/outage/rules";
import { zoneVerdictOf } from "../../brokering/zones/rules";
import {
  asLoad,
  asVerdict,
  columnWhere,
  exceeds,
  flagRows,
  LOCATIONS,
  toFixIt,
  TWO_DECIMALS,
  WHOLE_NUMBER,
  type NamedRows,
} from "../../common/vocabulary";
import { NEEDS_RTT } from "../../verdicts";
import { hasPooled } from "../clusters/rules";
import { listWhere, lookUp, sumWhere } from "../rows";

export const LOSSES: RowSet = { title: "Per loss", size: "locations", labelColumn: "lossName" };
export const LOSS_ROWS: NamedRows = { per: LOSSES, name: "lossName", order: "lossSource" };
export const NO_FAILOVER = "No failover";

const loss = listWhere(
  "loss",
  "a location that serves users",
  { per: LOCATIONS, when: "N([servedUsers])>0" },
  LOSSES,
);

export const wherePartnered = columnWhere("ISNUMBER([lossPartner])", LOSSES);
export const ofPartner = (column: string) => lookUp(column, "[lossPartner]");

const LOAD: Rules = [
  loss.rules,
  {
    lossName: loss.column("Location lost", loss.source("name")),
    lossPartner: loss.column(
      "Hosting location that takes over",
      onlyIf(`${loss.source("partner")}>0`, `MATCH(${loss.source("partner")},[hostingSource:],0)`),
      rowIn(LOCATIONS),
    ),
    lossTo: wherePartnered("Fails over to", ofPartner("name")),
    lossMoved: loss.column(
      "Users moved",
      sumWhere("pairMoved", "pairLocation", "[lossSource]"),
      WHOLE_NUMBER,
    ),
    lossStranded: loss.column(
      "Users without service",
      `MAX(0,${loss.source("servedUsers")}-[lossMoved])`,
      WHOLE_NUMBER,
    ),
    lossTakesDatabase: wherePartnered(
      "It held the partner's database",
      `${ofPartner("site")}=${loss.source("hostingSource")}`,
    ),
    lossDemand: wherePartnered(
      "Partner's demand, launches per s",
      `${ofPartner("demand")}+[lossMoved]*[peakFactor]/([reconnectWindow]*[secondsPerMinute])`,
      TWO_DECIMALS,
    ),
    lossCapacity: wherePartnered(
      "Its capacity, launches per s",
      `IF([lossTakesDatabase],${onlyIf("[hasLhc]", "[outageCapacity]/[requestsPerLogon]")},${ofPartner("launchRate")})`,
      TWO_DECIMALS,
    ),
    lossLoad: wherePartnered(
      "Load",
      onlyIf("ISNUMBER([lossCapacity])", "[lossDemand]/[lossCapacity]"),
      asLoad,
    ),
    lossRunsOn: wherePartnered(
      "Partner runs on",
      'IF([lossTakesDatabase],"Local Host Cache","its database")',
    ),
    lossBasis: wherePartnered(
      "Basis",
      `IF([lossTakesDatabase],[outageBasis],${ofPartner("basis")})`,
    ),
  },
];

const VERDICT: Model = {
  lossHasPooled: wherePartnered(
    "Pooled desktops rely on the partner",
    `OR(${hasPooled("pairServed", "[lossPartner]")},${hasPooled("pairMoved", "[lossSource]")})`,
  ),
  lossVerdict: loss.column(
    "Verdict",
    firstOf(
      ['[lossPartner]=""', text(NO_FAILOVER)],
      ["[lossTakesDatabase]", outageVerdictOf("[lossLoad]", "[lossHasPooled]", "1")],
      ['[lossLoad]=""', text(NEEDS_RTT)],
      zoneVerdictOf("[lossLoad]", [ofPartner("waitIsTooLong"), "[lossFailsOneDown]"]),
    ),
    asVerdict,
  ),
  lossFailsOneDown: wherePartnered(
    "Fails with one of the partner's controllers down",
    `IF(${ofPartner("isThrottled")},${exceeds("[lossDemand]", `N(${ofPartner("rateOneDown")})`)},FALSE)`,
  ),
};

const stranded = onlyIf(
  exceeds("[lossStranded]", "0"),
  sentence` and ${figure("[lossStranded]")} have no service`,
);

const partnerInWords = firstOf(
  [
    '[lossVerdict]="No Local Host Cache"',
    '"loses its database, and this release has no Local Host Cache."',
  ],
  [`[lossVerdict]=${text(NEEDS_RTT)}`, '"has no RTT, so its load is not known."'],
  [
    '[lossVerdict]="No pooled desktops"',
    '"runs on Local Host Cache, where pooled desktops are unavailable."',
  ],
  [
    "[lossTakesDatabase]",
    sentence`runs on Local Host Cache at ${percent("[lossLoad]")} of capacity.`,
  ],
  sentence`brokers at ${percent("[lossLoad]")} of capacity.`,
);

const WORDS: Model = {
  lossOutcome: loss.column(
    "What happens",
    `IF([lossPartner]="",${sentence`its ${figure("[lossStranded]")} users have no service.`},${sentence`${figure("[lossMoved]")} users move${stranded}. ${"[lossTo]"} ${partnerInWords}${toFixIt("[lossFix]")}`})`,
  ),
  lossInWords: loss.column(
    "As a sentence",
    "UPPER(LEFT([lossOutcome],1))&MID([lossOutcome],2,999)",
  ),
  ...flagRows(
    "sameSite",
    "Partner is in the same site",
    "ISNUMBER([lossPartner])",
    `${ofPartner("site")}=${loss.source("site")}`,
    LOSS_ROWS,
  ),
  ...flagRows(
    "onCache",
    "Partner runs on Local Host Cache",
    "ISNUMBER([lossPartner])",
    "[lossTakesDatabase]",
    LOSS_ROWS,
  ),
  ...flagRows(
    "unprotected",
    "Has no partner",
    "ISNUMBER([lossSource])",
    '[lossPartner]=""',
    LOSS_ROWS,
  ),
};

export const FAILOVER_RULES: Rules = [LOAD, VERDICT, WORDS];
