import type { HostCpu } from "../values/host-cpu";

/** Cores in the two sockets of each tested host. */
export const TESTED_CORES: Record<HostCpu, number> = {
  "Xeon Gold 5220": 36,
  "Xeon Gold 6342": 48,
  "Xeon Gold 6442Y": 48,
  "Xeon Platinum 8375C": 64,
  "EPYC 9274F": 48,
};

export const DENSITY_WORKLOADS = ["session hosts", "desktops"] as const;
export type DensityWorkload = (typeof DENSITY_WORKLOADS)[number];

/** Knowledge workers on one host at a steady 80% to 85% CPU: a validated load, not a VSImax. */
export interface DensityRun {
  cpu: HostCpu;
  hypervisor: "AHV" | "ESXi";
  system: "Server 2022" | "Windows 10" | "Windows 11";
  workload: DensityWorkload;
  users: number;
}

const run = (
  cpu: HostCpu,
  hypervisor: DensityRun["hypervisor"],
  system: DensityRun["system"],
  users: number,
): DensityRun => ({
  cpu,
  hypervisor,
  system,
  workload: system === "Server 2022" ? "session hosts" : "desktops",
  users,
});

export const DENSITY_RUNS: readonly DensityRun[] = [
  run("Xeon Gold 5220", "AHV", "Server 2022", 85),
  run("Xeon Gold 5220", "AHV", "Windows 10", 70),
  run("Xeon Gold 6342", "AHV", "Server 2022", 140),
  run("Xeon Gold 6342", "AHV", "Windows 10", 120),
  run("Xeon Gold 6342", "ESXi", "Server 2022", 135),
  run("Xeon Gold 6342", "ESXi", "Windows 10", 125),
  run("Xeon Gold 6442Y", "AHV", "Server 2022", 155),
  run("Xeon Gold 6442Y", "AHV", "Windows 10", 130),
  run("Xeon Gold 6442Y", "ESXi", "Server 2022", 150),
  run("Xeon Gold 6442Y", "ESXi", "Windows 10", 120),
  run("Xeon Gold 6442Y", "ESXi", "Windows 11", 110),
  run("Xeon Platinum 8375C", "AHV", "Server 2022", 200),
  run("Xeon Platinum 8375C", "AHV", "Windows 10", 170),
  run("EPYC 9274F", "AHV", "Server 2022", 180),
  run("EPYC 9274F", "AHV", "Windows 10", 150),
  run("EPYC 9274F", "AHV", "Windows 11", 150),
];

export interface TestedVm {
  vcpus: number;
  ramGb: number;
  usersPerVm: number;
}

export const TESTED_VMS: Record<DensityWorkload, TestedVm> = {
  "session hosts": { vcpus: 6, ramGb: 42, usersPerVm: 10 },
  desktops: { vcpus: 3, ramGb: 6, usersPerVm: 1 },
};

export function mostVcpusPerCore(workload: DensityWorkload): number {
  const { vcpus, usersPerVm } = TESTED_VMS[workload];
  const runs = DENSITY_RUNS.filter((each) => each.workload === workload);
  return Math.max(
    ...runs.map(({ users, cpu }) => (users * vcpus) / usersPerVm / TESTED_CORES[cpu]),
  );
}
