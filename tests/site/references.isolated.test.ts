/** A new column needs only its declaration for exports and defaults to treat it rightly. */

import { exampleDesign } from "../../src/site/example-design";
import { withFirmDefaults } from "../../src/site/defaults/load";
import { firmDefaultsOf } from "../../src/site/defaults/save";
import { handOver } from "../../src/site/hand-over";
import { HOST_MODEL_FIELDS, newHostModel } from "../../src/site/tables/host-models";
import { newServer, SERVER_FIELDS } from "../../src/site/tables/infrastructure";
import { nameColumn } from "../../src/site/tables/table";
import { imported } from "../support/imported";

Object.assign(SERVER_FIELDS, {
  appliesTo: {
    ...nameColumn("Applies to"),
    owner: "firm",
    refersTo: ["hostModels", "groups"],
    isFilter: true,
  },
});
Object.assign(HOST_MODEL_FIELDS, {
  isChosen: {
    kind: "yesNo",
    label: "Chosen",
    default: false,
    owner: "firm",
    putsInUse: true,
    isExclusive: true,
  },
});

const namesOf = (rows) => rows.map(({ name }) => name);

function withSpare(spare = {}) {
  const site = exampleDesign();
  site.hostModels.push(newHostModel({ name: "Spare", ...spare }));
  site.infrastructure = ["", "Clinicians", "Spare"].map((appliesTo) =>
    newServer({ name: `For ${appliesTo || "all"}`, appliesTo } as any),
  );
  return site;
}

test("a row that applies only to an unused one is left out with it", () => {
  const { site } = handOver(withSpare());
  expect(namesOf(site.hostModels)).toEqual(["Standard", "Graphics"]);
  expect(namesOf(site.infrastructure)).toEqual(["For all", "For Clinicians"]);
});

test("a mark can put a row in use", () => {
  expect(handOver(withSpare({ isChosen: true })).leftOut).toEqual([]);
});

test("a row that applies only to an imported one is not a default", () => {
  const { tables } = firmDefaultsOf(imported(withSpare(), "hostModels", 2, { cores: 8 }));
  expect(namesOf(tables.infrastructure)).toEqual(["For all", "For Clinicians"]);
});

test("defaults do not mark a second row", () => {
  const hostModels = [newHostModel({ name: "Firm's", isChosen: true } as any)];
  const defaults = { inputs: {}, tables: { hostModels }, hasSplit: false };
  const { site } = withFirmDefaults(withSpare({ isChosen: true }), defaults);
  expect(namesOf(site.hostModels.filter((model: any) => model.isChosen))).toEqual(["Spare"]);
});
