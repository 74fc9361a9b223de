/** VMs that the platform runs for itself. No user works on one, so none gives a group its size. */

/** The names that their makers give them. */
const SYSTEM_NAMES = [
  /^vCLS\b/, // vSphere's cluster agents
  /^NTNX-.*\b(CVM|PCVM|FSVM)\b/, // Nutanix's storage controllers, Prism Central and Files
  /^(stCtlVM|OmniStackVC|OVC-\d|SvSAN|ScaleIO-|SCVM\b)/, // other storage controllers
  /^(VMware vCenter|VxRail Manager|vSAN File Service|SupervisorControlPlaneVM|NSX[ _-])|\bvcsa\d*\b/,
  /^(Z-VRAH?-|Guest Introspection|Trend Micro Deep Security)/, // one on each host
].map(({ source }) => new RegExp(source, "i"));

const SYSTEM_FOLDER = /(^|\/)(vCLS|ESX Agents)$/i;
/** Citrix has no VDA for these. */
const APPLIANCE_OS = /photon|freebsd|\besxi?\b|\bcrx\b/i;

/** No desktop is smaller, which still shows vCLS in an export whose names are masked. */
export const MIN_WORKLOAD_MIB = 512;

export const isSystemVm = (name: string, folder: string, os: string) =>
  !/windows/i.test(os) &&
  (SYSTEM_NAMES.some((pattern) => pattern.test(name)) ||
    SYSTEM_FOLDER.test(folder) ||
    APPLIANCE_OS.test(os));
