import {
  AstTreeBuilder,
  FormulaCalculationTriggerService,
  IDefinedNamesService,
  IFormulaCurrentConfigService,
  Lexer,
  LexerTreeBuilder,
} from "@univerjs/engine-formula";
import type { Injector } from "@univerjs/presets";

// Every use of Univer's private members is in a file named univer-*.ts. Check them at an upgrade.

const MAX_PARSED_FORMULAS = 200_000;

/** Call once, after the first workbook has started Univer's formula services. */
export function tuneFormulas(injector: Injector) {
  mendNameLookup(injector);
  announceNamesTogether(injector);
  recalculateAllForNames(injector);
  lexOnce(injector);
  // Univer keeps 5,000. In a larger workbook each edit would parse them all again.
  const cache = Reflect.get(injector.get(AstTreeBuilder).cacheService, "_asts") as object;
  Reflect.set(cache, "limit", MAX_PARSED_FORMULAS);
}

/** Replaces a private method. The replacement is given the original. */
export function override<Method extends (...args: never[]) => unknown>(
  service: object,
  name: string,
  replace: (original: Method) => Method,
) {
  const original = (Reflect.get(service, name) as Method).bind(service) as Method;
  Reflect.set(service, name, replace(original));
}

/**
 * Univer would search all the names for each word of each formula. Without a sheet it has an index,
 * which it would build again for each name that an inserted row moves. It then puts a name's
 * formula in as text, so that `2*total` with `total` as `=1+1` would give 3.
 */
function mendNameLookup(injector: Injector) {
  const names = injector.get(IDefinedNamesService);
  let buildIndex: (() => void) | undefined;
  override<(unitId: string) => void>(names, "_updateCache", (build) => (unitId) => {
    buildIndex = () => build(unitId);
  });
  override<typeof names.getValueByName>(names, "getValueByName", (find) => (unitId, name) => {
    buildIndex?.();
    buildIndex = undefined;
    const found = find(unitId, name);
    if (!found || !needsBrackets(found.formulaOrRefString)) return found;
    return { ...found, formulaOrRefString: `=(${found.formulaOrRefString.slice(1)})` };
  });
}

const needsBrackets = (formula: string) =>
  /^=(?!LAMBDA\().*[-+*/^&<>=]/is.test(formula.replace(/"[^"]*"|'[^']*'/g, ""));

interface NamesChanged {
  type: string;
  unitId: string;
  definedNames: unknown[];
}

/** The name box lists every name again for each announcement. */
function announceNamesTogether(injector: Injector) {
  const waiting: NamesChanged[] = [];
  const names = injector.get(IDefinedNamesService);
  override<(change: NamesChanged) => void>(names, "_update", (announce) => (change) => {
    const last = waiting.at(-1);
    if (!last) setTimeout(() => waiting.splice(0).forEach(announce));
    if (last?.type !== change.type || last.unitId !== change.unitId) waiting.push(change);
    else last.definedNames.push(...change.definedNames);
  });
}

interface Dataset {
  forceCalculate: boolean;
  dirtyDefinedNameMap: Record<string, object | undefined>;
}

/** Univer would check each word of each formula against every changed name, and parse it twice. */
function recalculateAllForNames(injector: Injector) {
  const config = injector.get(IFormulaCurrentConfigService);
  type Load = (dataset: Dataset, ...rest: unknown[]) => void;
  override<Load>(config, "_loadFormulaDataset", (load) => (dataset, ...rest) => {
    const changed = Object.values(dataset.dirtyDefinedNameMap);
    if (changed.every((names = {}) => Object.keys(names).length === 0))
      return load(dataset, ...rest);
    forgetParsedFormulas(injector);
    load({ ...dataset, forceCalculate: true, dirtyDefinedNameMap: {} }, ...rest);
  });
}

const TEXT_OR_WORD = /"[^"]*"|'[^']*'|(?<![\w.$!])[\p{L}_][\p{L}\d_.]*(?![\p{L}\d_.(!$])/gu;
const FIXED_CELLS = /!\$[A-Z]+\$\d+(:\$[A-Z]+\$\d+)?$/;

/**
 * Univer reads a formula once to find its names, reads each name's formula, and then reads the
 * whole again. Names of fixed cells are put in beforehand here, and the result is kept.
 */
function lexOnce(injector: Injector) {
  const [names, builder] = [injector.get(IDefinedNamesService), injector.get(LexerTreeBuilder)];
  const trees = new Map<string, ReturnType<Lexer["treeBuilder"]>>();
  override<Lexer["treeBuilder"]>(injector.get(Lexer), "treeBuilder", (lex) => (...args) => {
    const [formula, isForCalculating, unitId] = args;
    // Parsing changes the tree of a formula with variables.
    if (!isForCalculating || !unitId || /\b(LET|LAMBDA)\b/i.test(formula)) return lex(...args);
    let hasOtherNames = false;
    const plain = formula.replace(TEXT_OR_WORD, (word) => {
      const cells = names.getValueByName(unitId, word)?.formulaOrRefString;
      hasOtherNames ||= cells !== undefined && (cells.startsWith("=") || !FIXED_CELLS.test(cells));
      return cells ?? word;
    });
    if (hasOtherNames) return lex(...args);
    if (trees.size > MAX_PARSED_FORMULAS) trees.clear();
    if (!trees.has(plain)) trees.set(plain, builder.treeBuilder(plain));
    return trees.get(plain);
  });
}

/** A parsed formula holds the addresses that its names had, even if no cell has it any more. */
export function forgetParsedFormulas(injector: Injector) {
  injector.get(AstTreeBuilder).cacheService.clearCompiled();
}

/** While calculation is paused, Univer only notes what has changed. */
export function pauseCalculation(injector: Injector) {
  Reflect.set(injector.get(FormulaCalculationTriggerService), "_started", false);
}

export function resumeCalculation(injector: Injector) {
  injector.get(FormulaCalculationTriggerService).start();
}
