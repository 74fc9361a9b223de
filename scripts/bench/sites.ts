/** The sites that the benchmarks size. */

import { writeFileSync } from "node:fs";
import path from "node:path";
import { exampleDesign } from "../../src/site/example-design";
import { exampleSite } from "../../src/site/example-site";
import { INPUT_TABLES } from "../../src/site/input-tables";
import { MAX_YEARS } from "../../src/site/inputs/prices";
import { newSite, type Site } from "../../src/site/site";
import { writeSiteFile } from "../../src/site/site-file";
import { newLocation } from "../../src/site/tables/locations";
import { newOwnedHosts } from "../../src/site/tables/owned-hosts";

export const MAX_LOCATIONS = INPUT_TABLES.locations.maxRows;

/** `count` rows, made by going round `rows` and passing each to `vary` with its number. */
const repeat = <Row>(rows: Row[], count: number, vary: (row: Row, index: number) => Row) =>
  Array.from({ length: count }, (_, index) => vary(rows[index % rows.length] as Row, index));

/** The worked example's six locations over and over, each a little different. */
export const manyLocations = (count: number): Site =>
  newSite(
    repeat(exampleSite().locations, count, (location, index) => ({
      ...location,
      name: `${location.name} ${index + 1}`,
      users: (location.users ?? 0) + index,
      rttMs: (location.rttMs ?? 0) + Math.floor(index / 6),
      primary: index === 0,
    })),
  );

/** The hospital's two data centres and three groups, with 40 offices. */
export function hospitalWithOffices(): Site {
  const hospital = exampleDesign();
  const dataCentres = hospital.locations.filter(({ role }) => role !== "office");
  const radiologists: Record<string, number> = { Radiologists: 10 };
  const offices = repeat(
    hospital.locations.filter(({ role }) => role === "office"),
    40,
    (office, index) => ({
      ...office,
      name: `Clinic ${index + 1}`,
      users: 100 + index,
      groupUsers: index % 5 === 0 ? radiologists : {},
    }),
  );
  return { ...hospital, locations: [...dataCentres, ...offices] };
}

/** Full tables and the longest term. Every location has servers, every group and a partner. */
export function designAtEveryLimit(): Site {
  const hospital = exampleDesign();
  const { groups, hostModels, infrastructure, costs, ownedHosts } = INPUT_TABLES;
  const renamed = <Row extends { name: string }>(row: Row, index: number) => ({
    ...row,
    name: `${row.name} ${index + 1}`,
  });
  return {
    ...hospital,
    locations: Array.from({ length: MAX_LOCATIONS }, (_, index) =>
      newLocation({
        name: `Centre ${index + 1}`,
        users: 400 + 7 * index,
        rttMs: 1 + 2 * index,
        primary: index === 0,
        failoverTo: `Centre ${((index + 1) % MAX_LOCATIONS) + 1}`,
        logonStart: `0${6 + (index % 4)}:30`,
      }),
    ),
    groups: repeat(hospital.groups, groups.maxRows, (group, index) => ({
      ...renamed(group, index),
      share: 1 / groups.maxRows,
      hostModel: group.gpuGb ? "Graphics 2" : "Standard 1",
    })),
    hostModels: repeat(hospital.hostModels, hostModels.maxRows, renamed),
    infrastructure: repeat(hospital.infrastructure, infrastructure.maxRows, renamed),
    costs: repeat(hospital.costs, costs.maxRows, (line, index) => ({
      ...renamed(line, index),
      only: "",
    })),
    ownedHosts: Array.from({ length: ownedHosts.maxRows }, (_, index) =>
      newOwnedHosts({
        name: `Old ${index + 1}`,
        location: `Centre ${index + 1}`,
        hostModel: "Standard 1",
        count: 4,
      }),
    ),
    inputs: { ...hospital.inputs, years: MAX_YEARS, yearlyGrowth: 0.03 },
  };
}

export function saveSite(folder: string, site: Site, template: string): string {
  const file = path.join(folder, `${template}-${site.locations.length}.site.json`);
  writeFileSync(file, writeSiteFile(site, template));
  return file;
}
