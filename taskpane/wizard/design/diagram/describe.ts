/** The diagram in words, with nothing folded away. */

import { nameKey } from "../../../../src/site/tables/table";
import type {
  LocationResult,
  SizingResult,
} from "../../../../workbook-templates/source/sizing-result";
import { statusOf } from "../../../../workbook-templates/source/verdicts";
import { counted, fixed } from "../../../ui/format";
import { controllerNoun } from "../../../../sizing/report/names";

const users = (count?: number | null) => counted(Math.round(count ?? 0), "user");

export function summaryOf({ locations, failover = [] }: SizingResult): string {
  const count = (...topologies: string[]) =>
    locations.filter(({ topology }) => topologies.includes(topology ?? "")).length;
  const parts = [
    [count("Primary", "Separate site"), "site"],
    [count("Zone"), "satellite zone"],
    [count("Office"), "office"],
    [failover.filter(({ to }) => to).length, "failover link"],
  ] as const;
  const named = parts
    .filter(([number]) => number > 0)
    .map(([number, noun]) => counted(number, noun));
  return `${new Intl.ListFormat("en-GB").format(named)}.`;
}

/** For each location with servers, its name and what the diagram says of it. */
export function describeLocations(result: SizingResult) {
  const { locations, failover = [] } = result;
  return locations
    .filter(({ topology }) => topology && topology !== "Office")
    .map((location) => {
      const { name, verdict, outageVerdict } = location;
      const offices = locations
        .filter(
          ({ topology, parent }) =>
            topology === "Office" && nameKey(parent ?? "") === nameKey(name),
        )
        .map(({ name, users, latencyVerdict }) => {
          const isSlow = (statusOf(latencyVerdict) ?? "pass") !== "pass";
          return `${name} (${fixed(users)}${isSlow ? `, ${latencyVerdict}` : ""})`;
        });
      const loss = failover.find(({ lost }) => lost === name);
      const sentences = [
        describeRole(location, controllerNoun(result)),
        offices.length > 0 && `Offices: ${offices.join(", ")}.`,
        verdict && `Logons: ${verdict}.`,
        outageVerdict && `Database outage: ${outageVerdict}.`,
        loss && `If it is lost: ${loss.verdict}. ${loss.outcome}`,
      ];
      return [name, sentences.filter(Boolean).join(" ")] as const;
    });
}

function describeRole(location: LocationResult, controller: string) {
  const { topology, parent, servedUsers, hosts, controllers } = location;
  const role = topology === "Zone" ? `Zone of ${parent}` : topology;
  const equipment =
    typeof hosts === "number" && typeof controllers === "number"
      ? `, with ${hosts === 0 && servedUsers ? "rented VMs" : counted(hosts, "host")} and ${counted(controllers, controller)}`
      : "";
  return `${role}. Serves ${users(servedUsers)}${equipment}.`;
}
