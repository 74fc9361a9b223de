/** What happens when one hosting location is lost at its partner's peak. */

import type { Model, RowSet } from "../../../../src/workbook/blueprint";
import { figure, firstOf, onlyIf, percent, sentence, text } from "../../../../src/workbook/formula";
import type { Rules } from "../../../../src/workbook/model";
import { rowIn } from "../../../../src/workbook/quantities";
import { outageVerdictOf } from "../../brokering/outage/rules";
import { zoneVerdictOf } from "../../brokering/zones/rules";
import {
  anyOf,
  asLoad,
  asVerdict,
  columnWhere,
  exceeds,
  flagRows,
  LOCATIONS,
  ONE_DECIMAL,
  rounded,
  toFixIt,
  TWO_DECIMALS,
  WHOLE_NUMBER,
  type NamedRows,
} from "../../common/vocabulary";
import { NEEDS_RTT, NO_FAILOVER, RUN_BY_CITRIX, type Verdict } from "../../verdicts";
import { isSlow, logonsInWords, perHost } from "../brokering/host-logons";
import { hasPooled } from "../clusters/rules";
import { listWhere, lookUp, sumWhere } from "../joins";

export const LOSSES: RowSet = { title: "Per loss", size: "locations", labelColumn: "lossName" };
export const LOSS_ROWS: NamedRows = { per: LOSSES, name: "lossName", order: "lossSource" };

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
      loss.source("partnerLocation"),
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
    lossPeopleLost: loss.column(
      "Users without service",
      `IF(${rounded("[lossMoved]")}=0,${loss.source("servedPeople")},MIN(${loss.source("servedPeople")},ROUND([lossStranded],0)))`,
      WHOLE_NUMBER,
    ),
    lossPeopleMoved: loss.column(
      "Users moved",
      `${loss.source("servedPeople")}-[lossPeopleLost]`,
      WHOLE_NUMBER,
    ),
    lossServers: loss.column("Lost, with no standby", loss.source("serversLost")),
    lossTakesDatabase: wherePartnered(
      "It held the partner's database",
      `AND([hasOwnBroker],${ofPartner("site")}=${loss.source("hostingSource")})`,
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
    lossLogonsPerHost: wherePartnered(
      "Logons a minute per host",
      perHost("[lossDemand]", ofPartner("hosts")),
      ONE_DECIMAL,
    ),
    lossRunsOn: wherePartnered(
      "Partner runs on",
      firstOf(
        ["[lossTakesDatabase]", '"Local Host Cache"'],
        ["[hasOwnBroker]", '"its database"'],
        '"DaaS"',
      ),
    ),
    lossBasis: wherePartnered(
      "Basis",
      `IF([lossTakesDatabase],[outageBasis],${ofPartner("basis")})`,
    ),
  },
];

/** The broker's verdicts that one on the hosts outranks. */
const MILDER: Verdict[] = ["Fits", "Likely holds", "Unproven", RUN_BY_CITRIX];

const VERDICT: Model = {
  lossHasPooled: wherePartnered(
    "Pooled desktops rely on the partner",
    `OR(${hasPooled("pairServed", "[lossPartner]")},${hasPooled("pairMoved", "[lossSource]")})`,
  ),
  lossBrokerVerdict: wherePartnered(
    "Verdict on the broker",
    firstOf(
      ["[lossTakesDatabase]", outageVerdictOf("[lossLoad]", "[lossHasPooled]", "1")],
      ["NOT([hasOwnBroker])", text(RUN_BY_CITRIX)],
      ['[lossLoad]=""', text(NEEDS_RTT)],
      zoneVerdictOf("[lossLoad]", [ofPartner("waitIsTooLong"), "[lossFailsOneDown]"]),
    ),
    asVerdict,
  ),
  lossIsSlow: wherePartnered(
    "The partner's hosts take too many logons",
    isSlow("[lossLogonsPerHost]"),
  ),
  // VMs that are kept for a failover are off in the cloud, and Local Host Cache cannot start them.
  lossVmsStayOff: wherePartnered(
    "The partner's VMs cannot be started",
    `AND([lossTakesDatabase],${ofPartner("isCloud")})`,
  ),
  lossVerdict: loss.column(
    "Verdict",
    firstOf(
      ['[lossPartner]=""', text(NO_FAILOVER)],
      [
        `NOT(${anyOf(MILDER.map((each) => `[lossBrokerVerdict]=${text(each)}`))})`,
        "[lossBrokerVerdict]",
      ],
      ["[lossIsSlow]", '"Slow logons"'],
      ["[lossVmsStayOff]", '"VMs stay off"'],
      "[lossBrokerVerdict]",
    ),
    asVerdict,
  ),
  lossFailsOneDown: wherePartnered(
    "Fails with one of the partner's controllers down",
    `IF(${ofPartner("isThrottled")},${exceeds("[lossDemand]", `N(${ofPartner("rateOneDown")})`)},FALSE)`,
  ),
};

const stranded = onlyIf(
  "[lossPeopleLost]>0",
  sentence` and ${figure("[lossPeopleLost]")} have no service`,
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
    '[lossVerdict]="Slow logons"',
    sentence`starts logons at ${logonsInWords("[lossLogonsPerHost]")}.`,
  ],
  [
    '[lossVerdict]="VMs stay off"',
    '"runs on Local Host Cache, which cannot start the cloud VMs that they need."',
  ],
  ["NOT([hasOwnBroker])", '"serves them."'],
  [
    "[lossTakesDatabase]",
    sentence`runs on Local Host Cache at ${percent("[lossLoad]")} of capacity.`,
  ],
  sentence`brokers at ${percent("[lossLoad]")} of capacity.`,
);

const WORDS: Model = {
  lossPartnerInWords: wherePartnered("The partner in words", partnerInWords),
  lossOutcome: loss.column(
    "What happens",
    `IF([lossPartner]="",${sentence`its ${figure("[lossPeopleLost]")} users have no service.`},${sentence`${figure("[lossPeopleMoved]")} users move${stranded}. ${"[lossTo]"} ${"[lossPartnerInWords]"}${toFixIt("[lossFix]")}`})`,
  ),
  lossInWords: loss.column(
    "As a sentence",
    "UPPER(LEFT([lossOutcome],1))&MID([lossOutcome],2,999)",
  ),
  ...flagRows(
    "sameSite",
    "Partner is in the same site",
    "AND([hasOwnBroker],ISNUMBER([lossPartner]))",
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
    "noStandby",
    "Takes servers that have no standby",
    "ISNUMBER([lossPartner])",
    '[lossServers]<>""',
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
