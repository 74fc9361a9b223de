import { upToDecimals } from "../../../../src/readable";
import type {
  ClusterResult,
  PoolResult,
  SizingResult,
} from "../../../../workbook-templates/source/sizing-result";
import { counted, fixed } from "../../../ui/format";
import { NotedTable } from "./NotedTable";

/** One location's hosts of each model, and the groups that run on them. */
export function Pools({ result, location }: { result: SizingResult; location: string }) {
  const isHere = (each: { location: string }) => each.location === location;
  const pools = result.pools?.filter(isHere) ?? [];
  const clusters = result.clusters?.filter(isHere) ?? [];
  return (
    <>
      {pools.length > 0 && (
        <NotedTable
          label={`Hosts at ${location}`}
          header={["Host model", "Hosts"]}
          rows={pools.map((pool) => ({
            name: pool.hostModel,
            figures: [fixed(pool.hosts)],
            note: describePool(pool),
          }))}
        />
      )}
      {clusters.length > 0 && (
        <NotedTable
          label={`Groups at ${location}`}
          header={["Group", "Users", "VMs"]}
          rows={clusters.map((cluster) => ({
            name: cluster.group,
            figures: [fixed(cluster.users), fixed(cluster.vms)],
            note: describeDensity(cluster),
          }))}
        />
      )}
    </>
  );
}

function describePool({ userHosts, managementHosts, hosts, toBuyNow, spareUsers }: PoolResult) {
  const shares = [
    userHosts > 0 && `${upToDecimals(userHosts, 2)} for users`,
    managementHosts > 0 && `${upToDecimals(managementHosts, 2)} for servers`,
  ];
  return [
    `${shares.filter(Boolean).join(", ")}, and the rest spare.`,
    !!spareUsers && `Room for ${counted(spareUsers, "more user")}.`,
    toBuyNow !== hosts && `Buy ${fixed(toBuyNow)} now.`,
  ]
    .filter(Boolean)
    .join(" ");
}

const describeDensity = ({ vmsPerHost, limit, basis }: ClusterResult) =>
  vmsPerHost === null
    ? "Rented in the cloud"
    : `${counted(vmsPerHost, "VM")} per host, limited by ${limit} (${basis})`;
