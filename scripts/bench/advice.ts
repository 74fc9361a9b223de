import assert from "node:assert/strict";
import { improve } from "../../sizing/improve/improve";
import { DRAWS } from "../../sizing/range/draws";
import { rangeOf } from "../../sizing/range/range";
import { study } from "../../sizing/range/study";
import { exampleDesign } from "../../src/site/example-design";
import type { Site } from "../../src/site/site";
import { newHostModel, STANDARD_HOST } from "../../src/site/tables/host-models";
import { medians, shown, timing, type Finding } from "./measure";
import { sizeAfresh } from "./probe";

const template = "site-design";

/** The hospital with no GPU anywhere, so that all 3 groups and the mark can go to all 4 models. */
function threeGroupsOnFourModels(): Site {
  const hospital = exampleDesign();
  return {
    ...hospital,
    groups: hospital.groups.map((group) => ({ ...group, gpuGb: null, hostModel: "Standard" })),
    hostModels: [
      { ...STANDARD_HOST, price: 28_000 },
      newHostModel({
        name: "Large",
        cpu: "Xeon Gold 6442Y",
        cores: 48,
        ramGb: 1024,
        price: 30_500,
      }),
      newHostModel({ name: "Fast", cpu: "EPYC 9274F", cores: 48, ramGb: 1152, price: 35_000 }),
      newHostModel({ name: "Small", cores: 32, ramGb: 512, price: 19_000 }),
    ],
  };
}

/** Each run starts from the site, and so builds its own probe. */
export async function improveAndRange(): Promise<Finding[]> {
  const [hospital, catalogue] = [exampleDesign(), threeGroupsOnFourModels()];
  const ms = await medians(
    {
      tornado: timing(() => study(hospital).findDrivers()),
      range: timing(() => rangeOf([{ name: "Hospital", template, site: hospital }])),
      search: timing(() => assert.equal(improve({ template, site: catalogue }).tried, 4 ** 4)),
      whole: timing(() => sizeAfresh(hospital)),
    },
    { warmUps: 1, rounds: 3 },
  );
  const finding = (work: string, cost: number, sizings: number, seconds: number): Finding => ({
    work,
    figure: `${shown(cost / 1000)} s`,
    baseline: `${sizings} full sizings: ${shown((sizings * ms.whole) / 1000)} s`,
    target: `${seconds} s`,
    cost,
    limit: seconds * 1000,
  });
  const ends = 2 * study(hospital).findDrivers().length;
  return [
    finding("The hospital's tornado", ms.tornado, ends, 1),
    finding("The hospital's range", ms.range, ends + DRAWS, 5),
    finding("A search over 3 groups and 4 host models", ms.search, 4 ** 4, 3),
  ];
}
