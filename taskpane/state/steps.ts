import { TABLE_IDS, type TableId } from "../../src/site/input-tables";
import { SITE_INPUTS, type InputGroup, type InputName } from "../../src/site/site-inputs";
import { PLACE_LABELS } from "../../workbook-templates/source/design/locations/questions";
import { stepTitle, templateFields } from "../../workbook-templates/source/template-fields";
import { TEMPLATE_IDS, type TemplateId } from "../../workbook-templates/source/templates";
import { fieldAt, type Draft, type Place } from "./draft";
import { errorOf } from "./entry-text";

/** A step is named after the group of inputs that it asks for. The ranges are part of the review. */
export type Step = Exclude<InputGroup, "ranges"> | "locations";

export const FIRST_STEP: Step = "customer";
/** Scenario parameters are seldom changed, so they sit folded away on the review. */
export const REVIEW_STEP: Step = "scenarios";

const TABLE_STEPS: Record<TableId, Step> = {
  locations: "locations",
  groups: "hosts",
  hostModels: "hosts",
  ownedHosts: "hosts",
  infrastructure: "controllers",
  costs: "prices",
};

/** In every table, these columns are asked for with the other prices. */
const PRICE_COLUMNS = ["price", "cloudPrice", "cloudHours"];

/** At their defaults these change nothing, so a design says nothing of them until one is set. */
const OPT_IN: InputName[] = [
  "userGrowth",
  "yearlyGrowth",
  "controlPlane",
  "hardwareLife",
  "cloudServerPrice",
  "cloudStoragePrice",
];

/** Assumptions that few people have a figure for. */
const FINE_TUNING: InputName[] = ["maxLogonsPerHost", "densityCalibration", "iopsPeak"];

const FIELDS = new Map(TEMPLATE_IDS.map((template) => [template, templateFields(template)]));

const fieldsOf = (template: TemplateId) => FIELDS.get(template) ?? templateFields(template);

export const uses = (template: TemplateId, input: InputName) =>
  fieldsOf(template).inputs.includes(input);

/** In the order of the sheet. Named columns are listed once, under their common key. */
export const columnsOf = (template: TemplateId, table: TableId) =>
  fieldsOf(template).columns[table];

export const usesTable = (template: TemplateId, table: TableId) =>
  columnsOf(template, table).length > 0;

export const isOptIn = (template: TemplateId, input: InputName) =>
  usesTable(template, "groups") && OPT_IN.includes(input);

/** Whether a step keeps it under "More settings". */
export const isOnRequest = (template: TemplateId, input: InputName) =>
  isOptIn(template, input) || FINE_TUNING.includes(input);

export function labelOf(template: TemplateId, place: Place): string {
  const isOfDesign =
    "table" in place && place.table === "locations" && usesTable(template, "groups");
  return (isOfDesign && PLACE_LABELS[place.field]) || fieldAt(place).label;
}

export const tablesOf = (template: TemplateId, step: Step) =>
  TABLE_IDS.filter((table) => TABLE_STEPS[table] === step && usesTable(template, table));

const inputsOf = (template: TemplateId, step: Step) =>
  fieldsOf(template).inputs.filter((name) => SITE_INPUTS[name].group === step);

/** An entry that needs correcting is always shown. */
export const askedInputs = (template: TemplateId, { inputs }: Pick<Draft, "inputs">, step: Step) =>
  inputsOf(template, step).filter(
    (name) => !isBypassedIn(template, inputs, name) || errorOf(SITE_INPUTS[name], inputs[name]),
  );

function isBypassedIn(template: TemplateId, inputs: Draft["inputs"], name: InputName): boolean {
  const [choice, ...values] = fieldsOf(template).followUps[name] ?? [];
  return choice !== undefined && !values.includes(inputs[choice]);
}

/** Whether it belongs to a choice that was not made, such as users per core beside a VSImax. */
export const isBypassed = (inputs: Draft["inputs"], name: InputName) =>
  TEMPLATE_IDS.some((template) => isBypassedIn(template, inputs, name));

export function stepsOf(template: TemplateId): Step[] {
  // Groups say who the users are, so they come straight after the locations.
  const middle: Step[] = usesTable(template, "groups")
    ? ["hosts", "logon", "controllers"]
    : ["logon", "controllers", "hosts"];
  const asking: Step[] = ["version", "locations", ...middle, "storage", "prices"];
  const asksSomething = (step: Step) =>
    inputsOf(template, step).length + tablesOf(template, step).length > 0;
  return [FIRST_STEP, ...asking.filter(asksSomething), REVIEW_STEP];
}

export function titleOf(template: TemplateId, step: Step): string {
  if (step === "locations") return "Locations";
  if (step === FIRST_STEP) return "Question and customer";
  if (step === REVIEW_STEP) return "Review";
  if (step === "hosts" && usesTable(template, "groups")) return "Groups and hosts";
  if (step === "controllers" && usesTable(template, "infrastructure")) {
    return "Controllers and servers";
  }
  if (step === "prices") return "Costs";
  return stepTitle(template, step);
}

export function stepOf(place: Place): Step {
  if ("table" in place) {
    return PRICE_COLUMNS.includes(place.field) ? "prices" : TABLE_STEPS[place.table];
  }
  const { group } = SITE_INPUTS[place.input];
  return group === "ranges" ? REVIEW_STEP : group;
}

/** Whether a template's wizard has a control for it. */
export const isAsked = (template: TemplateId, place: Place) =>
  "input" in place ? uses(template, place.input) : usesTable(template, place.table);
