/** What a release has offered, later ones must. Add to the fixtures; never regenerate them. */

import { readFileSync } from "node:fs";
import path from "node:path";
import { CATALOGUE, NAMESPACE } from "../../functions/catalogue";
import { openOption } from "../../sizing/options/design";
import { OPTIONS_RANGE, readKeptOptions } from "../../sizing/options/kept-options";
import { readSiteFile } from "../../src/site/site-file";
import { referenceDesign } from "../design/reference";
import { ctxSizer } from "../support/command";
import { read } from "../support/input-files";
import { DIST, ROOT } from "../support/programs";
import { partsOf } from "../support/xlsx";
import commands from "./fixtures/commands.json";
import releasedFigures from "./fixtures/figures-format-1.json";
import signatures from "./fixtures/functions.json";
import jsonKeys from "./fixtures/json-keys.json";
import savedSite from "./fixtures/site-format-1.json";
import savedDesign from "./fixtures/site-format-2.json";

const fixture = (name) => path.join(__dirname, "fixtures", name);
const SITE_FILE = fixture("site-format-1.json");
const WORKBOOK = fixture("workbook-format-1.xlsx");

const jsonOf = async (...args) =>
  JSON.parse((await ctxSizer([...args, "--json"], { cwd: ROOT })).stdout);

describe("functions", () => {
  const offered = () => JSON.parse(readFileSync(path.join(DIST, "functions.json"), "utf8"));

  test.each(signatures)(
    "$signature is offered, with at most more optional arguments",
    (released) => {
      const [id, ...args] = released.signature.match(/[\w[\]]+/g);
      const { name, parameters } = offered().functions.find((each) => each.id === id);
      const today = parameters.map((each) => (each.optional ? `[${each.name}]` : each.name));

      expect(`${NAMESPACE}.${name}`).toBe(`CTX.${id}`);
      expect(today.slice(0, args.length)).toEqual(args);
      expect(parameters.slice(args.length).filter((each) => !each.optional)).toEqual([]);
      expect(CATALOGUE.find((each) => each.name === id).unit).toBe(released.unit);
    },
  );
});

describe("the command", () => {
  test.each(Object.entries(commands))("%s has its flags and choices", async (command, words) => {
    const help = (await ctxSizer([command, "--help"])).stdout.match(/[\w-]+/g);
    expect(help).toEqual(expect.arrayContaining(words.split(" ")));
  });

  const keysOf = (value, prefix = "") => {
    if (Array.isArray(value)) return value.flatMap((item) => keysOf(item, prefix));
    if (typeof value !== "object" || value === null) return [];
    return Object.entries(value).flatMap(([key, item]) => [
      prefix + key,
      ...keysOf(item, `${prefix}${key}.`),
    ]);
  };

  test.each(Object.entries(jsonKeys))("%s --json has its keys", async (command, keys) => {
    const printed = keysOf(await jsonOf(...command.split(" ")));
    expect(printed).toEqual(expect.arrayContaining(keys.split(" ")));
  });
});

describe("format version 1", () => {
  const { locations, inputs, imports } = savedSite;

  test("a site file is read whole", () => {
    expect(readSiteFile(readFileSync(SITE_FILE, "utf8"))).toMatchObject({
      locations,
      inputs: { ...inputs, workload: "pooled desktops" },
      imports,
    });
  });

  test("a workbook is sized as its site file is", async () => {
    const sized = await jsonOf("size", WORKBOOK);
    expect(sized).toEqual(await jsonOf("size", SITE_FILE));
    // With 10% growth: 4,400 and 330 users at ⌊150 × 0.9 × 0.75⌋ = 101 a host, and 990 at
    // ⌊120 × 0.9 × 0.75⌋ = 81. Each has 2 spares.
    expect(sized.locations.map(({ hosts }) => hosts)).toEqual([46, 15, 6]);
  });

  test.each(Object.entries(releasedFigures))(
    "%s gives the figures that it did",
    async (file, figures) => {
      expect(await jsonOf("size", fixture(file))).toMatchObject(figures);
    },
  );

  test("every function that a workbook stores is still there", () => {
    const xml = Object.values(partsOf(readFileSync(WORKBOOK))).join();
    const stored = new Set(xml.match(/_xldudf_\w+/g));
    expect(stored.size).toBeGreaterThan(5);
    expect(CATALOGUE.map(({ name }) => `_xldudf_${NAMESPACE}_${name}`)).toEqual(
      expect.arrayContaining([...stored]),
    );
  });
});

describe("format version 2", () => {
  const { formatVersion, template, ...site } = savedDesign;
  const readDesign = () => readSiteFile(readFileSync(fixture("site-format-2.json"), "utf8"));

  test("a site file is read whole", () => {
    expect(readDesign()).toMatchObject(site);
  });

  test("a design's workbook is sized as its site file is", async () => {
    const sized = await jsonOf("size", fixture("site-design-format-2.xlsx"));
    expect(sized).toEqual(await jsonOf("size", fixture("site-format-2.json")));
    const { hosts, purchase } = referenceDesign(readDesign()).totals;
    expect(sized).toMatchObject({
      template,
      totals: { hosts, purchase: expect.closeTo(purchase) },
    });
  });

  test("a workbook keeps its options", async () => {
    const { designs } = await jsonOf("compare", fixture("site-design-format-2.xlsx"));
    const { workbook } = read(readFileSync(fixture("site-design-format-2.xlsx")));
    const [twoSites, moreRam] = readKeptOptions(workbook.values.get(OPTIONS_RANGE)).map(
      (option) => openOption(option).site,
    );
    expect(twoSites.locations[1].role).toBe("separate site");
    expect(moreRam.hostModels[0]).toMatchObject({ ramGb: 1024, price: 30_500 });
    expect(designs.slice(1)).toMatchObject([
      { name: "Two sites", cost: expect.closeTo(referenceDesign(twoSites).totals.cost) },
      { name: "More RAM", cost: expect.closeTo(referenceDesign(moreRam).totals.cost) },
    ]);
  });

  test("a Site sizing workbook is sized as the site file that it was built from", async () => {
    expect(await jsonOf("size", fixture("site-sizing-format-2.xlsx"))).toEqual(
      await jsonOf("size", SITE_FILE),
    );
  });
});
