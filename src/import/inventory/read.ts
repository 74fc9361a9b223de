/** Reads a tab of hosts or of VMs, of any tool, into an estate. */

import hash from "@emotion/hash";
import { InputError } from "../../refusal";
import { toCount } from "../common/numbers";
import { meansBlank, meansYes } from "../common/table";
import { Omissions } from "../common/wording";
import { countAlike, NO_CLUSTER, PLACE, type Estate, type Place, type VmSet } from "./estate";
import { memoryReader, nominalGb, type Sized } from "./memory";
import { isSystemVm, MIN_WORKLOAD_MIB } from "./system-vms";
import type { FoundTab } from "./tabs";
import type { Column } from "./tools";

const IS_ON = /^((powered)?[ _-]?on|running|true|yes|wahr|vrai|1)\b/i;
const IS_OFF = /^((powered)?[ _-]?off|suspended|paused|saved|stopped|false|no|falsch|faux|0)\b/i;
const IS_TOTAL = /^((grand|sub) ?)?(total|sum)s?:?$/i;
const MAX_CLUSTERS = 2000;
/** Anything smaller was typed in another unit than the rest of its column. */
const MIN_MIB = { hosts: 2048, vms: 100 };

type Text = (column: Column) => string;

export function readTab(found: FoundTab): Estate {
  const estate = { kind: found.tool.kind, hosts: [], vms: [] };
  return { ...estate, ...(found.side === "hosts" ? readHosts(found) : readVms(found)) };
}

function readVms(found: FoundTab) {
  const hasPower = found.heading("power") !== undefined;
  const { sets, warnings } = readSets(
    found,
    "vcpus",
    "a valid power state, CPUs and memory",
    (text) => {
      const isOn = !hasPower || IS_ON.test(text("power"));
      if (!isOn && !IS_OFF.test(text("power"))) return undefined;
      const state: VmSet["state"] = meansYes(text("template")) ? "template" : isOn ? "on" : "off";
      const folder = text("folder");
      const isSystem =
        meansYes(text("placeholder")) || isSystemVm(text("name"), folder, text("os"));
      return { folder, state, isSystem };
    },
  );
  if (!hasPower) {
    const [heading] = found.tab.columns.power ?? [];
    warnings.push(`${found.tab.sheet} has no ${heading} column, so every VM counts as powered on.`);
  }
  const vms = sets.map(({ place, details, cpus, memoryMib, count }): VmSet => {
    const isSystem = details.isSystem || memoryMib < MIN_WORKLOAD_MIB;
    return { ...place, ...details, isSystem, vcpus: cpus, memoryMib, count };
  });
  return { vms, warnings };
}

function readHosts(found: FoundTab) {
  const { sets, warnings } = readSets(
    found,
    "cores",
    "a host and valid cores and memory",
    (text) =>
      text("name") + text("cluster") + text("cpu") === ""
        ? undefined
        : { cpu: shortenCpuName(text("cpu")) },
  );
  const hosts = sets.map(({ place, details: { cpu }, cpus, memoryMib, count }) => ({
    ...place,
    ...{ cpu, cores: cpus, ramGb: nominalGb(memoryMib), count },
  }));
  return { hosts: countAlike(hosts, [...PLACE, "cpu", "cores", "ramGb"]), warnings };
}

/** Counts the rows that are alike. Their memory is read last, since it takes all to show its unit. */
function readSets<Details extends object>(
  found: FoundTab,
  cpusColumn: Column,
  needs: string,
  detailsOf: (text: Text) => Details | undefined,
) {
  const { sheet, unit } = found.tab;
  const incomplete = new Omissions("row", `of ${sheet} without ${needs}`);
  const alike = new Map<string, Sized & { place: Place; details: Details; where: string }>();
  const clusters = new Set<string>();
  for (const { where, cell } of found.records()) {
    const text: Text = (column) => String(cell(column)).normalize("NFKC").replace(/\s+/g, " ");
    if (IS_TOTAL.test(text("name"))) continue;
    const [cpus, details] = [toCount(text(cpusColumn)), detailsOf(text)];
    if (!(cpus > 0) || details === undefined) {
      incomplete.add(where);
      continue;
    }
    const memory = typeof cell("memory") === "number" ? cell("memory") : text("memory");
    const row = { place: placeOf(text), details, cpus, memory };
    const key = JSON.stringify(row);
    const set = alike.get(key) ?? { ...row, where, count: 0 };
    alike.set(key, set);
    set.count++;
    if (clusters.add(Object.values(row.place).join()).size > MAX_CLUSTERS) {
      throw new InputError(`there are over ${MAX_CLUSTERS} clusters: export one vCenter at a time`);
    }
  }
  const rows = [...alike.values()];
  // A recovery site holds mostly placeholders, whose sizes say nothing of the unit.
  const usual = rows.filter(({ details }) => !("isSystem" in details && details.isSystem));
  const memory = memoryReader(
    usual.length > 0 ? usual : rows,
    found.heading("memory") ?? "",
    unit,
    sheet,
  );
  const sets = rows.flatMap((row) => {
    const memoryMib = memory.toMib(row);
    if (memoryMib >= MIN_MIB[found.side]) return [{ ...row, memoryMib }];
    incomplete.add(row.where, row.count);
    return [];
  });
  return { sets, warnings: [...incomplete.warnings(), ...memory.warnings] };
}

function placeOf(text: Text): Place {
  const known = (column: Column) => (meansBlank(text(column)) ? "" : text(column));
  const digest = (column: Column) => known(column) && hash(text(column).toLowerCase());
  return {
    cluster: text("cluster") || NO_CLUSTER,
    datacenter: text("datacenter"),
    vCenter: digest("vCenter"),
    clusterId: digest("clusterId"),
    file: "",
  };
}

/** "Intel(R) Xeon(R) CPU E5-2680 0 @ 2.70GHz" gives "Xeon E5-2680". */
const shortenCpuName = (model: string) =>
  model
    .slice(0, 200)
    .replace(/( 0)? ?@.*| [\d.,]+ ?GHz$/i, "")
    .replace(/\((R|TM)\)|[®™]|\b\d+-Core\b|\b(Intel|AMD|CPU|Processor)\b/gi, " ")
    .replace(/ +/g, " ")
    .trim();
