/** The data centres as Summary shows them, and the points of its charts. */

import { HOST_MODEL_TABLE } from "../../../../src/site/tables/host-models";
import type { Model, Quantity, RowSet } from "../../../../src/workbook/blueprint";
import { figure, onlyIf, sentence } from "../../../../src/workbook/formula";
import type { Rules } from "../../../../src/workbook/model";
import { constant, listOf, rowIn, siteWide } from "../../../../src/workbook/quantities";
import {
  asVerdict,
  chartGap,
  columnWhere,
  LOCATIONS,
  ONE_DECIMAL,
  SUMMARY_ROWS,
  TWO_DECIMALS,
  WHOLE_NUMBER,
} from "../../common/vocabulary";
import { LOSSES } from "../failover/rules";
import { lookUp, maxWhere } from "../joins";
import { demandAt } from "../locations/demand";
import { AS_MONEY } from "../money";
import { GROUP_NUMBERS, numbers, PLACES } from "../rows";

/** Built without spare rows, so that the page and its chart have no gaps. */
const SHOWN: RowSet = {
  title: "Data centres on Summary",
  size: SUMMARY_ROWS.size,
  labelColumn: "shownName",
};

const whereShown = columnWhere("ISNUMBER([shownRow])", SHOWN);
const shown = (column: string) => lookUp(column, "[shownRow]");
const hostsOfGroup = (group: number) =>
  `SUMIFS([clusterHosts:],[clusterLocation:],[shownRow],[clusterGroup:],${group})`;

const hostsOfModel = (model: number) => {
  const hosts = `SUMIFS([poolHosts:],[poolLocation:],[shownRow],[poolModel:],${model})`;
  return onlyIf(`${hosts}>0`, sentence`, ${figure(hosts)} ${lookUp("modelName", String(model))}`);
};

const DATA_CENTRES: Model = {
  shownRow: columnWhere("AND([isComplete],[.row]<=[locationCount])", SHOWN)(
    "Hosting location",
    "SMALL([locationNumber:],[.row])",
    rowIn(LOCATIONS),
  ),
  shownName: whereShown("Data centre", shown("name")),
  shownUsers: whereShown("Users served", shown("servedPeople"), WHOLE_NUMBER),
  shownHosts: whereShown(
    "Hosts",
    `IF(${shown("hosts")}=0,IF(${shown("isCloud")},"rented in the cloud","none"),REPLACE(${numbers(HOST_MODEL_TABLE.maxRows).map(hostsOfModel).join("&")},1,2,""))`,
  ),
  shownControllers: whereShown("Controllers", shown("controllers"), WHOLE_NUMBER),
  shownServers: whereShown("Other servers", shown("otherServers"), WHOLE_NUMBER),
  shownStorage: whereShown(
    "Storage, TB",
    `${shown("vmStorageTb")}+${shown("profileStorageTb")}`,
    ONE_DECIMAL,
  ),
  shownPrice: whereShown("Purchase", shown("locationPrice"), {
    ...WHOLE_NUMBER,
    tints: AS_MONEY.tints,
  }),
  shownVerdict: whereShown("Logons", shown("logonVerdict"), asVerdict),
  shownOutage: whereShown("Database outage", shown("outageVerdict"), asVerdict),
  shownLoss: whereShown(
    "Row of its loss",
    'IFERROR(MATCH([shownRow],[lossSource:],0),"")',
    rowIn(LOSSES),
  ),
  shownLossVerdict: whereShown(
    "If it is lost",
    onlyIf('[shownLoss]<>""', lookUp("lossVerdict", "[shownLoss]")),
    asVerdict,
  ),
  shownLossInWords: whereShown(
    "What happens then",
    `IF([shownLoss]="","It serves no users of its own.",${lookUp("lossInWords", "[shownLoss]")})`,
  ),
  shownOtherHosts: whereShown(
    "Chart: servers and spares",
    `${shown("hosts")}-${shown("userHosts")}`,
    { ...ONE_DECIMAL, otherwise: "0" },
  ),
  notShownCount: siteWide(
    "Data centres not on Summary",
    "IF([isComplete],[locationCount]-COUNT([shownRow:]),0)",
    WHOLE_NUMBER,
  ),
  ...Object.fromEntries(
    GROUP_NUMBERS.map((group): [string, Quantity] => [
      `shownHostsOf${group}`,
      whereShown(`Chart: hosts of group ${group}`, hostsOfGroup(group), {
        ...ONE_DECIMAL,
        otherwise: "0",
      }),
    ]),
  ),
};

const STEP_MINUTES = 15;
const day = listOf(
  "The day, in quarters of an hour",
  Array.from({ length: (24 * 60) / STEP_MINUTES + 1 }, (_, step) => (step * STEP_MINUTES) / 60),
);
const wholeDay = listOf("The day's two ends", [0, 24]);
const ifPlotted = { ...chartGap, when: "ISNUMBER([busiestRow])" };

const IS_PLOTTED = "[placeHost:]=[busiestPlace]";
const STARTS_IN_STEP = `(${IS_PLOTTED})*([placeStart:]>=[dayMinute])*([placeStart:]<[dayMinute]+[dayStep])`;

const DAY: Model = {
  busiestRow: siteWide(
    "Hosting location with the highest load",
    "IF(COUNT([load:])>0,MATCH(MAX([load:]),[load:],0),MATCH(MAX([demand:]),[demand:],0))",
    { ...rowIn(LOCATIONS), when: "AND([isComplete],COUNT([demand:])>0)" },
  ),
  busiestPlace: siteWide("Its row on Locations", lookUp("hostingSource", "[busiestRow]"), {
    ...rowIn(PLACES),
    when: "ISNUMBER([busiestRow])",
  }),
  dayStep: constant(
    "Minutes between the chart's points",
    STEP_MINUTES,
    "Each point is the peak of its step.",
  ),
  dayHour: day.values("Hour", (hour) => hour, TWO_DECIMALS),
  dayMinute: day.each("Minute", "MOD([dayHour]*60,[minutesPerDay])", WHOLE_NUMBER),
  dayDemand: day.each(
    "Demand",
    `MAX(${demandAt("[dayMinute]", IS_PLOTTED)},${maxWhere("placeHostDemand", STARTS_IN_STEP)})`,
    ifPlotted,
  ),
  dayEnd: wholeDay.values("Hour", (hour) => hour, WHOLE_NUMBER),
  dayCapacity: wholeDay.each("Capacity", lookUp("launchRate", "[busiestRow]"), {
    ...ifPlotted,
    when: "AND(ISNUMBER([busiestRow]),COUNT([load:])>0)",
  }),
  dayOutageCapacity: wholeDay.each("Capacity in an outage", "[outageCapacity]/[requestsPerLogon]", {
    ...ifPlotted,
    when: "AND([hasLhc],ISNUMBER([busiestRow]))",
  }),
};

export const DESIGN_SUMMARY_RULES: Rules = [DATA_CENTRES, DAY];
