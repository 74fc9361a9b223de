/** Works out what a workbook holds, from a snapshot of it. */

import { InputError, quote } from "../../../src/refusal";
import { fromFlatRows } from "../../../src/site/input-tables";
import {
  describeDamagedTables,
  readSavedState,
  type SavedState,
} from "../../../src/site/saved-state";
import { newSite } from "../../../src/site/site";
import { STAMP_NAMES } from "../../../src/site/state-names";
import { refuseUncounted } from "../../../src/site/uncounted-entries";
import type { Sizes } from "../../../src/workbook/layout";
import type { WorkbookPlan } from "../../../src/workbook/plan";
import { planWorkbook, revisionOf } from "../../../workbook-templates/source/build/plan-workbook";
import { isTemplateId, type TemplateId } from "../../../workbook-templates/source/templates";
import { Inventory } from "../inventory";
import type { Sizing } from "../port";
import { findDamagedSheets, findOlderDamage, LOST_SIZES } from "./damage";
import { describeCell, findDifferences, findFormulasAndComments } from "./differences";
import { findLayout, type Layout } from "./layout";
import {
  findShortKeys,
  limitsAnswer,
  neededSizes,
  readSizes,
  sizeKeysOf,
  usedDepthsOf,
} from "./sizes";
import { addressOf, type Position, type SheetCell, type Snapshot } from "./snapshot";

export interface OpenWorkbook {
  snapshot: Snapshot;
  inventory: Inventory;
  sizing: Sizing;
  sizes: Sizes;
  /** Absent where the workbook is older or damaged. */
  match?: Match;
}

/** Today's plan, laid over a workbook that was built from it. */
export interface Match {
  plan: WorkbookPlan;
  layout: Layout;
  addedCells: SheetCell[];
  /** Where the user changed a formula or left a comment. */
  pinnedCells: Position[];
}

/** The formulas depend on the sizes alone. */
export const planWithoutRows = (template: TemplateId, sizes: Sizes) =>
  planWorkbook(template, { ...newSite(), ...fromFlatRows(() => []) }, { sizes });

/** Throws an InputError where the pane cannot work on the workbook. */
export function examine(snapshot: Snapshot): OpenWorkbook {
  const inventory = new Inventory(snapshot.sheets, snapshot.names);
  const { template, saved } = readOwnState(snapshot);
  const sizes = readSizes(template, saved, snapshot.values);
  const isOlder = saved.revision !== revisionOf(template, "addin");
  const { plan, damage } = isOlder
    ? { damage: [...describeDamagedTables(saved), ...findOlderDamage(saved, inventory)] }
    : checkAgainstPlan(template, saved, sizes, inventory);

  const sizing: Sizing = {
    kind: "sizing",
    template,
    saved,
    isOlder,
    damage,
    needsRows: false,
    changedFormulas: [],
    displaced: [],
    additions: findFormulasAndComments(snapshot, inventory),
    addedSheets: snapshot.filledSheets.filter((sheet) => !snapshot.contents.has(sheet)),
    options: snapshot.options,
  };
  if (!plan) return { snapshot, inventory, sizing, sizes };

  const layout = findLayout(plan, inventory, snapshot.contents);
  const { changedCells, addedCells } = findDifferences(plan, layout, snapshot, inventory);
  const needed = neededSizes(template, saved.site, usedDepthsOf(saved), false);
  sizing.changedFormulas = changedCells.map(addressOf);
  sizing.additions.unshift(...addedCells.map(describeCell));
  sizing.needsRows = findShortKeys(sizes, needed).some(limitsAnswer);
  const pinnedCells = [...changedCells, ...snapshot.comments];
  return { snapshot, inventory, sizing, sizes, match: { plan, layout, addedCells, pinnedCells } };
}

function readOwnState({ values, watched }: Snapshot) {
  const saved = readSavedState(values);
  if (!saved) {
    throw new InputError(
      `The cell named ${STAMP_NAMES.formatVersion} was deleted from this workbook. Undo that, or start again in a new workbook.`,
    );
  }
  const { template, edition } = saved;
  if (!isTemplateId(template)) {
    throw new InputError(`The wizard has no template ${quote(template)}. Use a new workbook.`);
  }
  // A deleted column may have taken the edition's cell with it.
  if (edition !== "addin" && edition !== "") {
    throw new InputError(
      `This is a hand-over copy (the ${edition} edition), which the pane does not change. To go on from its inputs, import the file into a new workbook.`,
    );
  }
  watched.forEach(refuseUncounted);
  return { template, saved };
}

/** Gives the plan only where nothing is damaged. */
function checkAgainstPlan(
  template: TemplateId,
  saved: SavedState,
  sizes: Sizes,
  inventory: Inventory,
): { plan?: WorkbookPlan; damage: string[] } {
  const inTables = describeDamagedTables(saved);
  if (inTables.length > 0) return { damage: inTables };
  if (sizeKeysOf(template).some((key) => !(key in sizes))) return { damage: [LOST_SIZES] };
  const plan = planWithoutRows(template, sizes);
  const damage = findDamagedSheets(plan, inventory);
  return damage.length > 0 ? { damage } : { plan, damage };
}
