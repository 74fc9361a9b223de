import { readField, type Field, type FieldValue } from "../../src/site/field";
import { withImpliedChoices } from "../../src/site/implied-choices";
import { INPUT_TABLES, TABLE_IDS } from "../../src/site/input-tables";
import type { Site } from "../../src/site/site";
import { INPUT_NAMES, SITE_INPUTS, type InputName } from "../../src/site/site-inputs";
import { InputError, orThrow, quote } from "../../src/refusal";

export interface SettingFlags {
  release?: string;
  window?: string;
  set?: string[];
}

const normalise = (name: string) => name.toLowerCase().replace(/[\s_-]/g, "");

function findInput(given: string): InputName {
  const exact = INPUT_NAMES.find((name) => normalise(name) === normalise(given));
  if (exact) return exact;
  const columns = TABLE_IDS.filter((id) =>
    Object.keys(INPUT_TABLES[id].fields).some((key) => normalise(key) === normalise(given)),
  );
  if (columns.length > 0) {
    throw new InputError(
      `--set: ${quote(given)} is a column, so give it in a site file's ${columns.join(" or ")}`,
    );
  }
  const similar = INPUT_NAMES.filter(
    (name) => given.length > 2 && normalise(name).includes(normalise(given)),
  );
  const hint =
    similar.length > 0
      ? `did you mean ${similar.join(" or ")}?`
      : '"ctx-sizer size --help" lists them';
  throw new InputError(`--set: there is no input named ${quote(given)}: ${hint}`);
}

export interface Setting {
  name: InputName;
  value: FieldValue;
  /** As the user would know it: "--window" or "--set vsimax". */
  flag: string;
}

/** The inputs that the command line sets. Of two for the same input, the later one counts. */
export function readSettings({ release, window, set = [] }: SettingFlags): Setting[] {
  const read = (name: InputName, text: string, flag: string) => ({
    name,
    flag,
    value: orThrow(readField<Field>(SITE_INPUTS[name], text), flag),
  });
  const settings = set.map((setting) => {
    const equals = setting.indexOf("=");
    if (equals < 0) throw new InputError(`--set ${quote(setting)}: write it as name=value`);
    const name = findInput(setting.slice(0, equals));
    return read(name, setting.slice(equals + 1), `--set ${name}`);
  });
  if (release !== undefined) settings.push(read("release", release, "--release"));
  if (window !== undefined) settings.push(read("logonWindow", window, "--window"));
  return settings;
}

/** An input that a flag sets is no longer an imported one, even with the same value. */
export const withSettings = (site: Site, settings: Setting[]): Site => ({
  ...site,
  imports: Object.fromEntries(
    Object.entries(site.imports).filter(([input]) => !settings.some(({ name }) => name === input)),
  ),
  inputs: {
    ...site.inputs,
    ...withImpliedChoices(Object.fromEntries(settings.map(({ name, value }) => [name, value]))),
  },
});

/** The flag that sets an input, as it is typed in a shell. */
export function setFlag(name: InputName, value: FieldValue): string {
  const text = typeof value === "boolean" ? (value ? "yes" : "no") : String(value ?? "");
  return `--set ${name}=${/^[\w.-]*$/.test(text) ? text : `"${text}"`}`;
}
