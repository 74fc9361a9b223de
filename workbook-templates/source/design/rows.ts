/**
 * The row sets of a Site design.
 *
 * A "place" is any entered location. The shared LOCATIONS rows hold the hosting ones alone, so that
 * an office pays for none of their formulas.
 */

import { MAX_GROUPS } from "../../../src/site/tables/groups";
import type { RowSet } from "../../../src/workbook/blueprint";
import { LOCATIONS } from "../common/vocabulary";
import type { Axis } from "./joins";

export const PLACES: RowSet = {
  title: "Per entered location",
  size: "places",
  labelColumn: "placeName",
};
export const GROUPS: RowSet = { title: "Per group", size: "groups", labelColumn: "groupName" };
export const MODELS: RowSet = {
  title: "Per host model",
  size: "hostModels",
  labelColumn: "modelName",
};
export const SERVERS: RowSet = {
  title: "Per kind of server",
  size: "infrastructure",
  labelColumn: "serverName",
};

export const OWNED: RowSet = {
  title: "Per set of owned hosts",
  size: "ownedHosts",
  labelColumn: "ownedName",
};
export const COSTS: RowSet = { title: "Per cost line", size: "costs", labelColumn: "costName" };

export const numbers = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

export const GROUP_NUMBERS = numbers(MAX_GROUPS);

export const BY_LOCATION: Axis = { key: "Location", per: LOCATIONS, count: "[locationCount]" };
export const BY_MODEL: Axis = { key: "Model", per: MODELS, count: "[modelCount]" };
