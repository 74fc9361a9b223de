/** The technical terms that a report uses, and no others. */

import type { Section } from "../model";

const TERMS: [term: string, used: RegExp, meaning: string][] = [
  [
    "Broker",
    /\bbroker/i,
    "What finds each user a place to work when they log on. A Delivery Controller, or controller, does this.",
  ],
  [
    "Cloud Connector",
    /\bconnector/i,
    "A server that links a data centre to Citrix's own service, DaaS.",
  ],
  ["Failover", /\bfailover/i, "Moving users to a partner data centre when their own is lost."],
  ["Host", /\bhosts\b/i, "A physical computer that runs the users' applications and desktops."],
  ["Hypervisor", /\bhypervisor/i, "The software that runs virtual machines on a host."],
  ["IOPS", /\bIOPS/, "Reads and writes a second: the speed of storage."],
  [
    "Local Host Cache",
    /Local Host Cache/,
    "Citrix's way of logging people on while its database cannot be reached.",
  ],
  ["Named user", /\bnamed user/i, "Anyone with an account, whether at work or not."],
  ["RDS", /\bRDS\b/, "Microsoft's licence for users who share a virtual machine."],
  ["RTT", /\bRTT\b/, "Round-trip time: the delay on a network link, in milliseconds (ms)."],
  [
    "Site, zone",
    /\bzones?\b|Citrix site|separate site/i,
    "A site is one Citrix installation with its own database. A zone is a location that uses another's database.",
  ],
  [
    "Supporting server",
    /supporting server/i,
    "A server that runs Citrix itself, such as its database, its sign-in page (StoreFront) or its remote access (Gateway).",
  ],
  ["VDA", /\bVDAs?\b/, "A virtual machine that users work on."],
  [
    "VM, vCPU, vGPU",
    /\b(VM|vCPU|vGPU)s?\b/,
    "A virtual machine, which is one of many that share a host; its share of the host's processors; and its share of a graphics card.",
  ],
];

const textsIn = (part: unknown): unknown[] =>
  typeof part === "object" && part !== null ? Object.values(part).flatMap(textsIn) : [part];

export function glossaryOf(sections: Section[]): Section | undefined {
  const text = textsIn(sections).join("\n");
  const points = TERMS.filter(([, used]) => used.test(text)).map(([term, , text]) => ({
    term,
    text,
  }));
  if (points.length === 0) return undefined;
  return { title: "Terms", blocks: [{ kind: "points", points, isSmall: true }] };
}
