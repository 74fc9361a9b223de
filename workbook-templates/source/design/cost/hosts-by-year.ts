/** How many hosts each year needs, and how many of those the customer's own stand in for. */

import { MAX_YEARS } from "../../../../src/site/inputs/prices";
import { USUAL_WATTS } from "../../../../src/site/tables/host-models";
import type { Model, RowSet } from "../../../../src/workbook/blueprint";
import { firstOf, sentence, type Formula } from "../../../../src/workbook/formula";
import type { Rules } from "../../../../src/workbook/model";
import { constant, rowIn } from "../../../../src/workbook/quantities";
import { columnWhere, floor, WHOLE_NUMBER } from "../../common/vocabulary";
import { gridOf, lookUp, orZero, rowNamed, rowOrZero, sumWhere } from "../joins";
import { hostsAtScale, pool, POOLS, slots } from "../pools/rules";
import { BY_MODEL, MODELS, numbers, OWNED, PLACES } from "../rows";
import { BY_YEAR } from "./term";

const OWNED_YEARS: RowSet = { title: "Per set of owned hosts and year", size: "ownedYears" };
const MODEL_YEARS: RowSet = { title: "Per host model and year", size: "modelYears" };

const ownedYears = gridOf(
  "tenure",
  { key: "Set", per: OWNED, count: "[ownedCount]" },
  BY_YEAR,
  OWNED_YEARS,
);
export const modelYears = gridOf("fleet", BY_MODEL, BY_YEAR, MODEL_YEARS);

const EVERY_YEAR = numbers(MAX_YEARS);

// A column for each year takes a quarter of the cells that a row for each pool and year would.
const POOL_YEARS: Model = Object.fromEntries(
  EVERY_YEAR.map((year) => [
    `poolHostsIn${year}`,
    columnWhere(`AND([poolLocation]>0,${year}<=[yearCount])`, POOLS)(
      `Hosts in year ${year}`,
      hostsAtScale(lookUp("yearFraction", String(year))),
      WHOLE_NUMBER,
    ),
  ]),
);

const inYear = (year: Formula, read: (column: string) => Formula) =>
  `CHOOSE(${year},${EVERY_YEAR.map((each) => read(`poolHostsIn${each}`)).join(",")})`;

const whereOwned = columnWhere("[ownedIsValid]", OWNED);
const whereOwnedIsSized = columnWhere("AND([ownedIsValid],[designIsValid])", OWNED);
const ofOwnedPlace = (column: string) => lookUp(column, "[ownedPlace]");

const OWNED_HOSTS: Model = {
  ownedPlace: whereOwned(
    "Row of its location",
    rowNamed("placeNameKey", "[owned_location]"),
    rowIn(PLACES),
  ),
  ownedModel: whereOwned(
    "Row of its host model",
    rowNamed("modelNameKey", "[owned_hostModel]"),
    rowIn(MODELS),
  ),
  ownedLinkFault: whereOwned(
    "What is wrong with its location or host model",
    firstOf(
      ["[ownedPlace]=0", sentence`its location “${"[owned_location]"}” is not in the list`],
      ["[ownedModel]=0", sentence`its host model “${"[owned_hostModel]"}” is not in the list`],
      [
        ofOwnedPlace("placeIsOffice"),
        sentence`${"[owned_location]"} is an office, which has no servers`,
      ],
      [
        `${ofOwnedPlace("place_cloud")}="yes"`,
        sentence`${"[owned_location]"} is in the cloud, where nobody owns hosts`,
      ],
      '""',
    ),
  ),
  ownedPool: whereOwnedIsSized(
    "Row of its pool, or 0",
    slots.at("slotPool", "MATCH([ownedPlace],[hostingSource:],0)", "[ownedModel]"),
    rowOrZero(POOLS),
  ),
  ownedWorth: whereOwnedIsSized(
    "Worth in new hosts",
    floor('[owned_count]*IF([owned_worth]="",1,[owned_worth])'),
    orZero,
  ),
  ownedUntil: whereOwnedIsSized(
    "Last year in service",
    'IF([owned_untilYear]="",[hardwareLife],[owned_untilYear])',
    orZero,
  ),
  ownedLeads: whereOwnedIsSized(
    "Is its pool's first set",
    "MATCH([ownedPool],[ownedPool:],0)=[.row]",
  ),
};

/** What the owned hosts of a pool are worth in a year. */
const ownedIn = (pool: Formula, year: Formula) =>
  `SUMIFS([ownedWorth:],[ownedPool:],${pool},[ownedUntil:],">="&${year})`;

const ofSet = (column: string) => lookUp(column, "[tenureSet]");
const whereInPool = columnWhere("[tenurePool]>0", OWNED_YEARS);

const IN_SERVICE: Model = {
  tenurePool: ownedYears.column("Row of its pool", ofSet("ownedPool"), rowOrZero(POOLS)),
  tenureModel: whereInPool("Row of its host model", ofSet("ownedModel"), rowOrZero(MODELS)),
  tenureRunning: whereInPool(
    "Owned hosts in service",
    `IF([tenureYear]<=${ofSet("ownedUntil")},${ofSet("owned_count")},0)`,
    orZero,
  ),
  // A pool's first set speaks for all of its sets.
  tenureStandsIn: whereInPool(
    "New hosts that its pool is spared",
    `IF(${ofSet("ownedLeads")},MIN(${ownedIn("[tenurePool]", "[tenureYear]")},${inYear("[tenureYear]", (column) => lookUp(column, "[tenurePool]"))}),0)`,
    orZero,
  ),

  poolToBuyNow: pool.column(
    "To buy now",
    `MAX(0,[poolHostsIn1]-${ownedIn("[.row]", "1")})`,
    WHOLE_NUMBER,
  ),
  poolToBuy: pool.column(
    "To buy in all",
    `MAX(0,[poolHosts]-${ownedIn("[.row]", "[years]")})`,
    WHOLE_NUMBER,
  ),
};

const ofModel = (column: string) => lookUp(column, "[fleetModel]");
const ofOwned = (column: string) =>
  `SUMIFS([${column}:],[tenureModel:],[fleetModel],[tenureYear:],[fleetYear])`;

const BY_HOST_MODEL: Model = {
  usualWatts: constant("Mean power of a host, W", USUAL_WATTS, "Nutanix gives 628 to 757 W."),
  kwhPerWattYear: constant("kWh a year for each watt", 8.76, "Hosts stay on."),
  fleetHosts: modelYears.column(
    "Hosts",
    inYear("[fleetYear]", (column) => sumWhere(column, "poolModel", "[fleetModel]")),
    WHOLE_NUMBER,
  ),
  fleetBought: modelYears.column(
    "Bought by then",
    `[fleetHosts]-${ofOwned("tenureStandsIn")}`,
    WHOLE_NUMBER,
  ),
  fleetCores: modelYears.column("Cores", `[fleetHosts]*${ofModel("model_cores")}`, WHOLE_NUMBER),
  fleetKwh: modelYears.column(
    "kWh",
    `([fleetBought]+${ofOwned("tenureRunning")})*IF(${ofModel("model_watts")}="",[usualWatts],${ofModel("model_watts")})*[kwhPerWattYear]`,
    WHOLE_NUMBER,
  ),
  fleetValue: modelYears.column(
    "Price of all, new",
    `[fleetHosts]*N(${ofModel("model_price")})`,
    WHOLE_NUMBER,
  ),
  fleetSpent: modelYears.column(
    "Price of those bought",
    `[fleetBought]*N(${ofModel("model_price")})`,
    WHOLE_NUMBER,
  ),
};

export const HOSTS_BY_YEAR_RULES: Rules = [
  POOL_YEARS,
  OWNED_HOSTS,
  ownedYears.rules,
  IN_SERVICE,
  modelYears.rules,
  BY_HOST_MODEL,
];
