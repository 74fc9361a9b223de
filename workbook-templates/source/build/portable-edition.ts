import { PORTABLE_TABLES, portableFormula } from "../../../functions/portable";
import type { Blueprint, Model, Quantity } from "../../../src/workbook/blueprint";
import { neededBy } from "../../../src/workbook/dependencies";
import { referencesIn, type Formula } from "../../../src/workbook/formula";
import { workingsSheet, type Group } from "../sheets/workings";

const LEAD =
  "These steps stand in for the add-in's functions. Each finds the published points on either side of its input and takes a straight line between them. A step that an earlier one already made is not repeated. The tables are at the end.";

/** Replaces each CTX call by lookups on a Workings sheet. Every other formula stays as it is. */
export function withoutAddin({ title, sheets, model: original }: Blueprint): Blueprint {
  const model: Model = { ...original, ...PORTABLE_TABLES };
  const stepNames = new Map<string, string>();
  const groups: Group[] = [];

  for (const name of neededBy(sheets, original)) {
    const caller = original[name];
    if (!caller?.call) continue;
    const added: string[] = [];
    const step = (label: string, formula: Formula) => {
      const quantity = stepOf(label, formula, caller, model);
      const identity = `${quantity.when} ${formula}`;
      const stepName = stepNames.get(identity) ?? `step_${stepNames.size}`;
      if (!model[stepName]) {
        stepNames.set(identity, stepName);
        model[stepName] = quantity;
        added.push(stepName);
      }
      return `[${stepName}]`;
    };
    model[name] = { ...caller, call: undefined, formula: portableFormula(caller.call, step) };
    groups.push([`${caller.label} (${caller.call.fn})`, added]);
  }

  const needed = neededBy(sheets, model);
  const steps = groups.map(([heading, names]): Group => [
    heading,
    names.filter((name) => needed.has(name)),
  ]);
  // A table is shown whole, with the columns that only label its rows.
  const rowSets = new Set([...needed].map((name) => PORTABLE_TABLES[name]?.per));
  const tables = Object.entries(PORTABLE_TABLES).flatMap(([name, { per }]) =>
    needed.has(name) || (per && rowSets.has(per)) ? [name] : [],
  );
  const shown: Group[] = [...steps.filter(([, names]) => names.length > 0), ["Tables", tables]];
  return { title, model, sheets: [...sheets, workingsSheet("Workings", LEAD, shown, model)] };
}

/** A step that is the same in every row is made once, for the whole site. */
function stepOf(label: string, formula: Formula, caller: Quantity, model: Model): Quantity {
  const variesByRow = referencesIn(formula).some(
    ({ name, wholeColumn }) => !wholeColumn && model[name]?.per,
  );
  return {
    label,
    formula,
    format: "General",
    rangeName: null,
    ...(variesByRow && { per: caller.per, when: caller.when }),
  };
}
