import { exampleDesign } from "../../src/site/example-design";
import { keepOption } from "../../sizing/options/design";

const changed = (rows, name, change) =>
  rows.map((row) => (row.name === name ? { ...row, ...change } : row));

const hospital = exampleDesign();

export const twoSites = {
  ...hospital,
  locations: changed(hospital.locations, "South DC", { role: "separate site" }),
};

export const moreRam = {
  ...hospital,
  hostModels: changed(hospital.hostModels, "Standard", { ramGb: 1024, price: 30_500 }),
};

/** Keeps each site under its key. */
export const optionsOf = (sites) =>
  Object.entries<any>(sites).reduce(
    (options, [name, site]) => keepOption(options, name, { template: "site-design", site }),
    [],
  );

export const HOSPITAL_OPTIONS = optionsOf({ "Two sites": twoSites, "More RAM": moreRam });
