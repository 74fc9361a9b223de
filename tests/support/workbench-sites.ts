import { newLocation } from "../../src/inputs/location";
import { newSite, type Site } from "../../src/inputs/site";

export const HOSTILE_NAMES = [
  "=1+1",
  "+49 Berlin",
  "007",
  "1/2",
  "R&D <EU>",
  "'x",
  "@x",
  "-5",
  "TRUE",
];

/** Branches of varied size and distance, some of them too far to be zones. */
export const branches = (count: number, from = 0) =>
  Array.from({ length: count }, (_, index) => from + index).map((n) =>
    newLocation({
      name: `Branch ${n + 1}`,
      users: 150 + ((n * 737) % 9000),
      rttMs: 1 + ((n * 37) % 290),
    }),
  );

export const siteOf = (count: number) => newSite(branches(count));

export const withInputs = (site: Site, inputs: Partial<Site["inputs"]>): Site => ({
  ...site,
  inputs: { ...site.inputs, ...inputs },
});
