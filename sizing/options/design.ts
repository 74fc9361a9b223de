import { InputError, orThrow, quote } from "../../src/refusal";
import { readField } from "../../src/site/field";
import type { Site } from "../../src/site/site";
import { parseSiteFile, writeSiteFile } from "../../src/site/site-file";
import { nameKey } from "../../src/site/tables/table";
import { isTemplateId, type TemplateId } from "../../workbook-templates/source/templates";
import { MAX_OPTIONS, type KeptOption } from "./kept-options";

/** A site, with the template that sizes it. */
export interface Design {
  template: TemplateId;
  site: Site;
}

export interface NamedDesign extends Design {
  name: string;
  /** The design being worked on, as opposed to one that was only kept. */
  isCurrent?: boolean;
}

export const CURRENT_DESIGN = "Current design";

export const OPTION_NAME = { kind: "text", label: "Name", maxLength: 40 } as const;

/** Adds a design to the options, or throws an InputError that says why it cannot be added. */
export function keepOption(options: KeptOption[], name: string, design: Design): KeptOption[] {
  if (options.length >= MAX_OPTIONS) {
    throw new InputError(`Up to ${MAX_OPTIONS} options can be kept. Remove one first.`);
  }
  return [...options, { name: readNewName(options, name), siteFile: siteFileOf(design) }];
}

/** The option keeps its name and its place. */
export const replaceOption = (options: KeptOption[], name: string, design: Design) =>
  options.map((option) => (option.name === name ? { name, siteFile: siteFileOf(design) } : option));

export function renameOption(options: KeptOption[], from: string, to: string): KeptOption[] {
  const name = readNewName(removeOption(options, from), to);
  return options.map((option) => (option.name === from ? { ...option, name } : option));
}

export const removeOption = (options: KeptOption[], name: string) =>
  options.filter((option) => option.name !== name);

export function openOption({ name, siteFile }: KeptOption): NamedDesign {
  const unreadable = (reason: string) =>
    new InputError(`The option ${quote(name)} cannot be read: ${reason}.`);
  try {
    const { site, template = "" } = parseSiteFile(siteFile);
    if (isTemplateId(template)) return { name, template, site };
    throw new InputError(`there is no template ${quote(template)}`);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The reader's advice on JSON is for a file that was written by hand.
    const isBroken = error.message.startsWith("not valid JSON");
    throw unreadable(isBroken ? "its stored cells were changed" : error.message);
  }
}

/** On one line, since a cell may not keep line breaks as they were written. */
const siteFileOf = ({ site, template }: Design) =>
  JSON.stringify(JSON.parse(writeSiteFile(site, template)));

function readNewName(others: KeptOption[], typed: string): string {
  const name = orThrow(readField(OPTION_NAME, typed), OPTION_NAME.label);
  if (name === "") throw new InputError("Give the option a name.");
  const taken = [CURRENT_DESIGN, ...others.map((option) => option.name)];
  if (taken.some((other) => nameKey(other) === nameKey(name))) {
    throw new InputError(`The name ${quote(name)} is taken. Choose another.`);
  }
  return name;
}
