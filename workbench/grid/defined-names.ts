import {
  FormulaCalculationTriggerService,
  IDefinedNamesService,
  RemoveDefinedNameMutation,
  SetDefinedNameMutation,
  type IDefinedNamesServiceParam,
} from "@univerjs/preset-sheets-core";
import type { FUniver, Injector } from "@univerjs/presets";
import type { Anchor } from "./parts";

const ANCHOR_PREFIX = "_anchor_";
const PLAIN_REFERENCE = /^=('([^']|'')+'|[^'!()"]+)![$A-Z\d:]+$/;

/** A workbook's defined names. Every formula is in English A1 form and starts with "=". */
export class DefinedNames {
  private readonly service;

  constructor(
    private readonly injector: Injector,
    private readonly api: FUniver,
    private readonly unitId: string,
  ) {
    this.service = injector.get(IDefinedNamesService);
  }

  /** With the anchors. */
  all() {
    const definitions = Object.values(this.service.getDefinedNameMap(this.unitId) ?? {});
    return definitions.map(({ name, formulaOrRefString }) => ({
      name,
      formula: withEquals(formulaOrRefString),
    }));
  }

  /** Without the anchors. */
  list() {
    return this.all().filter(({ name }) => !name.startsWith(ANCHOR_PREFIX));
  }

  /** Ignores case. */
  find(name: string) {
    const definition = this.definitionOf(name);
    return (
      definition && { name: definition.name, formula: withEquals(definition.formulaOrRefString) }
    );
  }

  /** Adds the name, or changes its formula. */
  define(name: string, formula: string) {
    const id = this.definitionOf(name)?.id;
    this.mutate(SetDefinedNameMutation, newDefinition(name, formula, id));
  }

  /** Adds the names of a workbook that is about to be calculated. */
  load(formulas: [name: string, formula: string][]) {
    const definitions = formulas.map(([name, formula]) => newDefinition(name, formula));
    const byId = Object.fromEntries(definitions.map((each) => [each.id, each]));
    this.service.registerDefinedNames(this.unitId, byId);
  }

  addAnchor(reference: string): Anchor {
    const anchor = ANCHOR_PREFIX + crypto.randomUUID().replaceAll("-", "");
    this.define(anchor, reference);
    return anchor;
  }

  remove(name: string | undefined) {
    const definition = name && this.definitionOf(name);
    if (definition) this.mutate(RemoveDefinedNameMutation, definition);
  }

  /** A change to a name makes the grid calculate every formula. */
  private mutate(mutation: { id: string }, definition: IDefinedNamesServiceParam) {
    const change = () =>
      this.api.syncExecuteCommand(mutation.id, { unitId: this.unitId, ...definition });
    if (this.mayBeUsed(definition.name)) change();
    else this.injector.get(FormulaCalculationTriggerService).runWithoutTriggering(change);
  }

  private mayBeUsed(name: string) {
    if (name.startsWith(ANCHOR_PREFIX)) return false;
    const mentions = (formula: string) => formula.toLowerCase().includes(name.toLowerCase());
    const sheets = this.api.getWorkbook(this.unitId)?.getWorkbook().getSheets() ?? [];
    const cells = sheets.flatMap((sheet) => sheet.getCellMatrix().toNativeArray());
    return (
      cells.some((cell) => mentions(cell?.f ?? "")) ||
      this.all().some(({ formula }) => mentions(formula))
    );
  }

  private definitionOf(name: string) {
    // By name, a formula may come in brackets: see `mendNameLookup`.
    const id = this.service.getValueByName(this.unitId, name)?.id;
    return (id && this.service.getValueById(this.unitId, id)) || undefined;
  }
}

/** A name that is deleted and added again keeps its id, by which earlier undo steps know it. */
const newDefinition = (name: string, formula: string, id = name.toLowerCase()) => ({
  id,
  name,
  // Univer wants a plain reference without its "=".
  formulaOrRefString: PLAIN_REFERENCE.test(formula) ? formula.slice(1) : formula,
  localSheetId: "AllDefaultWorkbook",
  hidden: name.startsWith(ANCHOR_PREFIX),
});

const withEquals = (formula: string) => formula.replace(/^=?/, "=");
