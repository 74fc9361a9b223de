/** The kinds of `src/site/kinds.ts` as small tables, so that a rule can ask for a trait. */

import { CONTROL_PLANES, COST_BASES, DELIVERIES, ROLES } from "../../../src/site/kinds";
import type { Quantity } from "../../../src/workbook/blueprint";
import type { Formula } from "../../../src/workbook/formula";
import { listOf } from "../../../src/workbook/quantities";

function kindTable<Kind extends { name: string }, Trait extends keyof Kind & string>(
  id: string,
  title: string,
  kinds: readonly Kind[],
  labels: Record<Trait, string>,
) {
  const list = listOf(title, kinds);
  // A trait that holds is 1, so that whole columns of them can be multiplied.
  const cellOf = (trait: unknown) => (typeof trait === "boolean" ? Number(trait) : String(trait));
  const traits = (Object.keys(labels) as Trait[]).map((trait): [string, Quantity] => [
    `${id}_${trait}`,
    list.values(labels[trait], (kind) => cellOf(kind[trait])),
  ]);
  const rowOf = (choice: Formula) => `MATCH(${choice},[${id}_name:],0)`;
  return {
    per: list.per,
    rules: {
      [`${id}_name`]: list.values("Kind", ({ name }) => name),
      ...Object.fromEntries(traits),
    },
    rowOf,
    /** A trait of the kind that a cell names. */
    trait: (trait: Trait, choice: Formula) => `INDEX([${id}_${trait}:],${rowOf(choice)})`,
  };
}

export const DELIVERY = kindTable("delivery", "Deliveries", DELIVERIES, {
  sharesVm: "Users share a VM",
  isPooled: "Desktops are pooled",
  keepsVm: "Each named user keeps a VM",
});

export const ROLE = kindTable("role", "Roles", ROLES, {
  hostsUsers: "Has servers",
  holdsDatabase: "Holds a database",
});

export const CONTROL_PLANE = kindTable("plane", "Control planes", CONTROL_PLANES, {
  hasOwnBroker: "Brokers by itself",
  controller: "Its controllers",
});

export const COST_BASE = kindTable("base", "What a cost is counted by", COST_BASES, {
  byHostModel: "Follows hosts",
  byGroup: "Counts users",
  grows: "Grows with users",
});
