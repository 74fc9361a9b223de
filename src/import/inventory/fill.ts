import { InputError, quote, Refusal } from "../../refusal";
import { sharesVm } from "../../site/kinds";
import { type Group } from "../../site/tables/groups";
import { HOST_MODEL_TABLE, newHostModel, type HostModel } from "../../site/tables/host-models";
import { nameKey } from "../../site/tables/table";
import { readHostCpu } from "../../values/host-cpu";
import { chooseGroup, groupChoices } from "../common/choose-group";
import { hasGroups, setFields, startFill, type Fill, type FillContext } from "../common/fill";
import { NONE, onlyValue, type Interview } from "../common/interview";
import { plural } from "../common/wording";
import { poweredOn, totalsOf, type Estate } from "./estate";
import { fillOwnedHosts } from "./fill-owned";
import { areHostsOwned, chooseHosts, chooseVmSize, type NamedKind } from "./questions";
import { toolOf } from "./tools";

export function fillDesign(estate: Estate, context: FillContext): Fill {
  const { site, file, interview } = context;
  if (estate.hosts.length + estate.vms.length === 0) {
    throw new InputError("this export lists no host or VM with its size");
  }
  const tool = toolOf(estate);
  const fill = startFill(site);
  offerDesign(fill, context);
  if (areHostsOwned(estate, interview)) {
    fillOwnedHosts(estate, fill, context);
    return fill;
  }
  const hosts = chooseHosts(estate, interview, "Which cluster's hosts should become a host model?");
  const size = chooseVmSize(estate, interview, hosts?.cluster);
  if (!hosts && !size)
    throw new InputError("no hosts and no VMs are chosen, so there is nothing to fill");

  const group = size
    ? chooseGroup(fill, interview, "Which group works on these VMs?")
    : chooseGroupForHosts(fill, interview);
  const model = hosts && setHostModel(fill, hosts, file);
  if (group && model) moveGroup(fill, group, model);
  if (group && size) {
    setFields(fill, "groups", group, { vcpus: size.vcpus, ramGb: size.memoryMib / 1024 }, file);
    if (poweredOn(size.vms).length === 0) {
      fill.warnings.push("Every VM of this size is powered off. Check that they are still in use.");
    }
    if (sharesVm(group.delivery)) {
      fill.warnings.push(
        `${tool.name} does not count users. Check that a VM of this size carries the ${plural(group.usersPerVm, "user")} set for ${group.name}.`,
      );
    }
  }
  const { systemVms } = totalsOf(estate);
  const notes = [
    systemVms > 0 &&
      `The sizes leave out ${plural(systemVms, "system VM")}, such as vCLS agents, storage controllers and appliances.`,
    estate.hosts.length === 0 && `For a host model, import the ${tool.hosts[0]?.sheet} tab too.`,
    estate.vms.length === 0 && `For a group's VM size, import the ${tool.vms[0]?.sheet} tab too.`,
  ];
  fill.notes.push(...notes.filter((note) => note !== false));
  return fill;
}

function offerDesign(fill: Fill, { template, interview }: FillContext): void {
  if (hasGroups(template)) return;
  if (!template) {
    fill.wantsDesign = true;
    return;
  }
  const choices = [
    { value: "switch", label: "Switch to Site design" },
    { value: "stay", label: `Stay in ${template.title}` },
  ];
  const prompt = `This export fills groups and host models, and ${template.title} has neither.`;
  fill.wantsDesign = interview.choose("design", prompt, choices).value === "switch";
}

function chooseGroupForHosts(fill: Fill, interview: Interview): Group | undefined {
  const groups = groupChoices(fill);
  const choices = [...groups, { value: NONE, label: "None yet", group: undefined }];
  return interview.choose("group", "Which group runs on these hosts?", choices, onlyValue(groups))
    .group;
}

/** A model of the same name is updated, and keeps its GPUs and its price. */
function setHostModel(fill: Fill, hosts: NamedKind, file: string): HostModel {
  const { maxRows, fields } = HOST_MODEL_TABLE;
  const models = fill.site.hostModels;
  const name = hosts.name.slice(-fields.name.maxLength).trim();
  let model = models.find((each) => nameKey(each.name) === nameKey(name));
  if (!model) {
    model = newHostModel({ name });
    if (models.push(model) > maxRows) {
      throw new InputError(`a site has at most ${maxRows} host models: remove one first`);
    }
  }
  const measured = readHostCpu(hosts.cpu);
  const cpu = measured instanceof Refusal ? "" : measured;
  setFields(fill, "hostModels", model, { cpu, cores: hosts.cores, ramGb: hosts.ramGb }, file);
  if (cpu === "") {
    fill.warnings.push(
      `${hosts.cpu ? quote(hosts.cpu) : "This CPU"} is not one of the five measured CPUs, so it takes their typical density per core. An older CPU carries fewer users: give the group its own figure if you have one.`,
    );
  }
  return model;
}

/** The group is not marked as imported, since none of its own figures is. */
function moveGroup(fill: Fill, group: Group, model: HostModel): void {
  if (nameKey(group.hostModel) === nameKey(model.name)) return;
  const row = { table: "groups", name: group.name } as const;
  const from = group.hostModel || (fill.site.hostModels[0]?.name ?? "");
  fill.changes.push({ name: "hostModel", row, from, to: model.name });
  group.hostModel = model.name;
  if (group.vsimax !== null || group.usersPerHost !== null) {
    fill.warnings.push(`${group.name} keeps its own density. Check that it holds on these hosts.`);
  }
  if (group.gpuGb && !model.gpus) {
    fill.warnings.push(
      `${group.name} needs GPUs, which are not imported: enter them for ${model.name}.`,
    );
  }
}
