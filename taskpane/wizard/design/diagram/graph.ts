/** What the diagram shows: sites, their locations and the links between them. No geometry. */

import { nameKey } from "../../../../src/site/tables/table";
import type {
  LocationResult,
  SizingResult,
} from "../../../../workbook-templates/source/sizing-result";
import {
  NO_FAILOVER,
  RUN_BY_CITRIX,
  statusOf,
  VERDICTS_BY_STATUS,
} from "../../../../workbook-templates/source/verdicts";
import { counted, fixed } from "../../../ui/format";
import { controllerNoun } from "../../../../sizing/report/names";

export interface NodeLine {
  text: string;
  /** Puts this verdict's icon before the text. */
  verdict?: string;
  /** It goes on from the line before, and has no icon of its own. */
  continues?: boolean;
  /** A figure at the right edge. */
  aside?: string;
}

export interface GraphNode {
  id: string;
  kind: "hosting" | "offices";
  title: string;
  lines: NodeLine[];
  /** The node whose servers or database it uses. */
  parent?: string;
}

export interface GraphSite {
  id: string;
  title: string;
  /** Each node comes after its parent. */
  nodes: GraphNode[];
}

export interface FailoverLink {
  from: string;
  to: string;
  verdict: string;
}

export interface DesignGraph {
  sites: GraphSite[];
  failovers: FailoverLink[];
}

const MAX_NAMED_OFFICES = 3;
/** What fits after an icon in the narrowest pane. */
const MAX_LINE_LENGTH = 22;
/** More zones or sites than these, with no office or failover of their own, share one node. */
const MAX_PLAIN_NODES = 6;

export function graphOf(result: SizingResult): DesignGraph {
  const { locations, failover = [] } = result;
  const idOf = (name: string) => `location ${nameKey(name)}`;
  const ofKind = (topology: LocationResult["topology"], parent?: LocationResult) =>
    locations.filter(
      (location) =>
        location.topology === topology &&
        (!parent || nameKey(location.parent ?? "") === nameKey(parent.name)),
    );
  const linked = failover.flatMap(({ lost, to }) => (to ? [lost, to] : []));
  const inUse = new Set([...linked, ...locations.map(({ parent }) => parent ?? "")].map(nameKey));

  /** Those that get a node each, and those that share one. */
  function split(all: LocationResult[]): [LocationResult[], LocationResult[]] {
    const plain = all.filter(({ name }) => !inUse.has(nameKey(name)));
    const folded = plain.length > MAX_PLAIN_NODES ? plain : [];
    return [all.filter((location) => !folded.includes(location)), folded];
  }

  function nodesUnder(location: LocationResult, parent?: string): GraphNode[] {
    const id = idOf(location.name);
    const offices = ofKind("Office", location);
    const [zones, folded] = split(ofKind("Zone", location));
    return [
      { id, parent, ...hostingNode([location], result, location.name) },
      ...(offices.length > 0 ? [{ id: `offices ${id}`, parent: id, ...officesNode(offices) }] : []),
      ...zones.flatMap((zone) => nodesUnder(zone, id)),
      ...(folded.length > 0
        ? [
            {
              id: `zones ${id}`,
              parent: id,
              ...hostingNode(folded, result, `${folded.length} zones`),
            },
          ]
        : []),
    ];
  }

  const [separate, folded] = split(ofKind("Separate site"));
  const sites = [...ofKind("Primary"), ...separate].map((head) => ({
    id: `site ${idOf(head.name)}`,
    title: `Site: ${head.name}`,
    nodes: nodesUnder(head),
  }));
  if (folded.length > 0) {
    const node = hostingNode(folded, result, `${folded.length} separate sites`);
    sites.push({ id: "other sites", title: "Other sites", nodes: [{ id: "sites", ...node }] });
  }

  const drawn = new Set(sites.flatMap(({ nodes }) => nodes.map(({ id }) => id)));
  const failovers = failover
    .map(({ lost, to, verdict }) => ({ from: idOf(lost), to: idOf(to ?? ""), verdict }))
    .filter(({ from, to }) => drawn.has(from) && drawn.has(to));
  return { sites, failovers };
}

type NodeContent = Pick<GraphNode, "kind" | "title" | "lines">;

function hostingNode(members: LocationResult[], result: SizingResult, title: string) {
  const { failover = [] } = result;
  const losses = failover.filter(({ lost }) => members.some(({ name }) => name === lost));
  const mostLost = Math.max(0, ...losses.map(({ peopleLost }) => peopleLost));
  const kind = members.length === 1 ? `${members[0]?.topology} · ` : "";
  const isSized = members.every(({ hosts }) => typeof hosts === "number");
  const hosts = sum(members, "hosts");
  const isRented = hosts === 0 && sum(members, "servedUsers") > 0;
  const equipment = `${isRented ? "Cloud" : counted(hosts, "host")} · ${counted(sum(members, "controllers"), controllerNoun(result))}`;
  const lines = [
    { text: kind + counted(sum(members, "servedUsers"), "user") },
    ...(isSized ? [{ text: equipment }] : []),
    ...worst(
      "Logons",
      members.map(({ verdict }) => verdict),
    ),
    ...worst(
      "Outage",
      members.map(({ outageVerdict }) => outageVerdict),
    ),
    ...worst(
      "If lost",
      losses.map(({ verdict }) => verdict),
    ),
    ...slowness(members),
    // A verdict speaks only of the users who move.
    ...(mostLost > 0
      ? [{ text: `${members.length > 1 ? "Up to " : ""}${fixed(mostLost)} then lose service` }]
      : []),
  ];
  return { kind: "hosting", title, lines } satisfies NodeContent;
}

/** A verdict that judges nothing is shown only for want of one that does. */
const WORST_FIRST = [...Object.values(VERDICTS_BY_STATUS).flat(), RUN_BY_CITRIX, NO_FAILOVER];

function worst(subject: string, verdicts: (string | null | undefined)[]): NodeLine[] {
  const verdict = WORST_FIRST.find((each) => verdicts.includes(each));
  if (!verdict) return [];
  const text = `${subject}: ${verdict}`;
  if (text.length <= MAX_LINE_LENGTH) return [{ text, verdict }];
  return [
    { text: `${subject}:`, verdict },
    { text: verdict, verdict, continues: true },
  ];
}

/** Only where it does not pass. */
const slowness = (members: LocationResult[]) =>
  [
    ...worst(
      "Latency",
      members.map(({ latencyVerdict }) => latencyVerdict),
    ),
    ...worst(
      "Failed over",
      members.map(({ failoverLatencyVerdict }) => failoverLatencyVerdict),
    ),
  ].filter(({ verdict }) => statusOf(verdict) !== "pass");

function officesNode(offices: LocationResult[]): NodeContent {
  const farthest = Math.max(...offices.map(({ rttMs }) => rttMs ?? 0));
  const lines =
    offices.length <= MAX_NAMED_OFFICES
      ? offices.map(({ name, users }) => ({ text: name, aside: fixed(users) }))
      : [
          { text: counted(sum(offices, "users"), "user") },
          ...(farthest > 0 ? [{ text: `Highest RTT ${fixed(farthest)} ms` }] : []),
        ];
  return {
    kind: "offices",
    title: counted(offices.length, "office"),
    lines: [...lines, ...slowness(offices)],
  };
}

const sum = (locations: LocationResult[], key: "users" | "servedUsers" | "hosts" | "controllers") =>
  Math.round(locations.reduce((total, location) => total + (location[key] ?? 0), 0));
