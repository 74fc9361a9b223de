/** Builds a model from its subjects' rules, so that none replaces another unnoticed. */

import { ruleError, type Model, type Quantity } from "./blueprint";

/** A list, since spreading two models into one would hide a name that both declare. */
export type Rules = Model | readonly Rules[];

/** What changes in each of some earlier rules. A function is given the rule as it stands. */
export type Overrides = Record<string, Partial<Quantity> | ((rule: Quantity) => Partial<Quantity>)>;

const entriesOf = (rules: Rules): [string, Quantity][] =>
  Array.isArray(rules) ? rules.flatMap(entriesOf) : Object.entries(rules as Model);

export class ModelBuilder {
  readonly model: Model = {};
  private readonly declarations = new Map<string, Quantity>();

  /** Two subjects may list one and the same declaration. */
  declare(subject: string, rules: Rules): void {
    for (const [name, quantity] of entriesOf(rules)) {
      const earlier = this.model[name];
      if (this.declarations.get(name) === quantity) continue;
      if (earlier) {
        const fault = `${earlier.subject} already declares it. To replace it, list it under overrides`;
        throw ruleError(subject, name, fault);
      }
      this.declarations.set(name, quantity);
      this.model[name] = { ...quantity, subject };
    }
  }

  override(subject: string, overrides: Overrides = {}): void {
    for (const [name, change] of Object.entries(overrides)) {
      const earlier = this.model[name];
      if (!earlier) throw ruleError(subject, name, "there is no earlier rule to override");
      const changed = typeof change === "function" ? change(earlier) : change;
      const call = changed.formula === undefined ? earlier.call : undefined;
      this.model[name] = { ...earlier, call, ...changed };
    }
  }
}
