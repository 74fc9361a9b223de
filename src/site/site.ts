import type { TableRows } from "./input-tables";
import { DEFAULT_INPUTS, type InputName, type SiteInputs } from "./site-inputs";
import { DEFAULT_COSTS } from "./tables/costs";
import { KNOWLEDGE_WORKERS } from "./tables/groups";
import { STANDARD_HOST } from "./tables/host-models";
import { DEFAULT_INFRASTRUCTURE } from "./tables/infrastructure";
import type { Location } from "./tables/locations";

export interface ImportMark {
  file: string;
  value: number;
  /** The value of the input's `importAssumes` that the figure was worked out with. */
  assumed?: string;
}

/** Everything that a sizing rests on. A template uses only some of it. */
export interface Site extends TableRows {
  inputs: SiteInputs;
  /** The value is kept so that a later edit, in the pane or the sheet, ends the mark. */
  imports: Partial<Record<InputName, ImportMark>>;
}

export type Origin = "default" | "entered" | "imported";

export const newSite = (locations: Location[] = [], inputs: Partial<SiteInputs> = {}): Site => ({
  locations,
  groups: [KNOWLEDGE_WORKERS],
  hostModels: [STANDARD_HOST],
  ownedHosts: [],
  infrastructure: DEFAULT_INFRASTRUCTURE,
  costs: DEFAULT_COSTS,
  inputs: { ...DEFAULT_INPUTS, ...inputs },
  imports: {},
});

export function originOf(site: Pick<Site, "inputs" | "imports">, name: InputName): Origin {
  const value = site.inputs[name];
  if (site.imports[name]?.value === value) return "imported";
  return value === DEFAULT_INPUTS[name] ? "default" : "entered";
}

/** Stores the host model that a blank implies, so that sorting the models moves no group. */
export function withHostModelsNamed(site: Site): Site {
  const first = site.hostModels[0]?.name ?? "";
  const groups = site.groups.map((group) => ({ ...group, hostModel: group.hostModel || first }));
  return { ...site, groups };
}
