/** An inventory's hosts as those that the customer keeps in service. */

import { InputError, quote, Refusal } from "../../refusal";
import { hostsUsers } from "../../site/kinds";
import type { Site } from "../../site/site";
import type { HostModel } from "../../site/tables/host-models";
import {
  newOwnedHosts,
  OWNED_HOST_FIELDS,
  OWNED_HOST_TABLE,
  type OwnedHosts,
} from "../../site/tables/owned-hosts";
import { nameKey } from "../../site/tables/table";
import { readHostCpu, type HostCpu } from "../../values/host-cpu";
import { setFields, type Fill, type FillContext } from "../common/fill";
import { onlyValue, type Interview } from "../common/interview";
import { plural } from "../common/wording";
import type { Estate } from "./estate";
import { chooseHosts, hostKindsOf, type NamedKind } from "./questions";
import { worthOf } from "./worth";

export function fillOwnedHosts(estate: Estate, fill: Fill, { file, interview }: FillContext): void {
  const { inputs } = fill.site;
  const hosts = chooseHosts(estate, interview, "Which cluster's hosts stay in service?");
  if (!hosts) throw new InputError("no hosts are chosen, so there is nothing to fill");
  const location = chooseLocation(fill.site, interview);
  const model = chooseModel(fill.site, interview);

  const cpu = measuredCpu(hosts.cpu);
  const size = { cpu: measuredCpu(model.cpu), cores: model.cores ?? 1, ramGb: model.ramGb ?? 1 };
  const proposal = worthOf({ ...hosts, cpu }, size, inputs.hostReservedRamGb);
  const { worth: field, untilYear: yearField } = OWNED_HOST_FIELDS;
  const worth = interview.number(
    "worth",
    `How much of a new ${model.name} host is each worth?`,
    field,
    Math.min(Math.max(proposal.worth, field.min), field.max),
  );

  const row = rowFor(fill, hosts, location);
  const untilYear = interview.number(
    "untilYear",
    "Which year of the term is their last in service?",
    yearField,
    row.untilYear ?? inputs.hardwareLife,
  );
  const values = { location, hostModel: model.name, count: hosts.count, worth };
  // A blank follows the life of the hardware.
  setFields(
    fill,
    "ownedHosts",
    row,
    interview.answers.untilYear ? { ...values, untilYear } : values,
    file,
  );

  const percent = (share: number) => `${Math.floor(Number((100 * share).toFixed(7)))}%`;
  fill.notes.push(
    `Each has ${percent(proposal.byCpu)} of the CPU capacity of a ${model.name} host and ${percent(proposal.byRam)} of its RAM for VMs. The smaller is proposed as its worth.`,
    `This design has the whole of ${plural(hosts.count, "host")} until the end of year ${untilYear}. If other VMs stay there, lower the count.`,
  );
  const others = hostKindsOf(estate).filter(
    ({ cluster, name }) => cluster === hosts.cluster && name !== hosts.name,
  );
  const warnings = [
    cpu === null &&
      `${hosts.cpu ? quote(hosts.cpu) : "This CPU"} was not measured, so its cores count as ${size.cpu ? "the slowest that were" : `those of ${model.name}`}. An older CPU carries fewer users: lower the worth if it is.`,
    Boolean(model.gpus) && `${model.name} has GPUs, and the export does not say if these hosts do.`,
    others.length > 0 &&
      `The cluster's other hosts are not counted. Import it again for ${others.map(({ name }) => name).join(", ")}.`,
  ];
  fill.warnings.push(...warnings.filter((warning) => warning !== false));
}

function measuredCpu(name: string): HostCpu | null {
  const cpu = readHostCpu(name);
  return cpu instanceof Refusal ? null : cpu;
}

function chooseLocation({ locations }: Site, interview: Interview): string {
  const choices = locations
    .filter(({ name, role, cloud }) => name !== "" && hostsUsers(role) && !cloud)
    .map(({ name }) => ({ value: name, label: name }));
  if (choices.length === 0) {
    throw new InputError("owned hosts stand in a data centre: give the site its locations first");
  }
  const prompt = "In which data centre do they stand?";
  return interview.choose("location", prompt, choices, onlyValue(choices)).value;
}

function chooseModel({ hostModels }: Site, interview: Interview): HostModel {
  const choices = hostModels
    .filter(({ name, cores, ramGb }) => name !== "" && cores !== null && ramGb !== null)
    .map((model) => ({ value: model.name, label: model.name, model }));
  if (choices.length === 0) {
    throw new InputError("owned hosts stand in for a host model: give the site one first");
  }
  const assumed = onlyValue(choices) ?? onlyValue(choices.filter(({ model }) => !model.gpus));
  return interview.choose("hostModel", "In place of which host model?", choices, assumed).model;
}

/** A second import updates its row. Two data centres may each have a cluster of one name. */
function rowFor(fill: Fill, hosts: NamedKind, location: string): OwnedHosts {
  const rows = fill.site.ownedHosts;
  const fitted = (name: string) => name.slice(-OWNED_HOST_FIELDS.name.maxLength).trim();
  const named = (name: string) => rows.find((row) => nameKey(row.name) === nameKey(name));
  const namesake = named(fitted(hosts.name));
  const isElsewhere = namesake && nameKey(namesake.location) !== nameKey(location);
  if (isElsewhere) {
    fill.warnings.push(
      `${namesake.name} is also counted at ${namesake.location}. Remove that row if these are the same hosts.`,
    );
  }
  const name = fitted(isElsewhere ? `${hosts.name} (${location})` : hosts.name);
  const row = named(name) ?? newOwnedHosts({ name });
  if (!rows.includes(row) && rows.push(row) > OWNED_HOST_TABLE.maxRows) {
    throw new InputError(
      `a site has at most ${OWNED_HOST_TABLE.maxRows} sets of owned hosts: remove one first`,
    );
  }
  return row;
}
