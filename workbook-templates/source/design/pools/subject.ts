import { resultTable } from "../../../../src/workbook/blocks";
import { figure, sentence } from "../../../../src/workbook/formula";
import { siteWide } from "../../../../src/workbook/quantities";
import type { Subject } from "../../common/subject";
import { COMPACT, NAME_WIDTH, titledSheet, widths } from "../../common/titled-sheet";
import { MIN_ROWS } from "../../common/vocabulary";
import { roomCheck } from "../faults";
import { hostingCount, hostingRows, inputRows, modelsInUse } from "../sizes";
import { POOL_RULES } from "./rules";

const COLUMNS = [
  ...["poolLocationName", "poolModelName", "poolUserHosts", "poolManagementHosts"],
  ...["poolWorkingHosts", "poolHosts", "poolToBuyNow", "poolToBuy", "poolRoom"],
];

/** Few, since they print. */
const SPARE_POOLS = 3;

export const POOL_LIST: Subject = {
  title: "Pools",
  rules: [
    POOL_RULES,
    {
      serversLackHosts: siteWide(
        "The servers have no hosts",
        "AND([managementModel]=0,SUMIF([isCloud:],FALSE,[serverVcpus:])>0)",
      ),
      serverHostsInWords: siteWide(
        "What the servers need",
        sentence`The controllers and other servers need existing hosts, with room for ${figure("SUMIF([isCloud:],FALSE,[serverVcpus:])")} vCPUs and ${figure("SUMIF([isCloud:],FALSE,[serverRamGb:])")} GB in all.`,
        { when: "[serversLackHosts]" },
      ),
    },
  ],
  sheets: () => [
    titledSheet(
      {
        name: "Pools",
        heading: "Hosts",
        lead: "Groups on one host model at one location share a pool of hosts. One pool there also runs the controllers and other servers. Spares are added for every 32 working hosts.",
      },
      [NAME_WIDTH, 18, ...widths(COLUMNS.length - 2, 9)],
      [resultTable(COLUMNS, COMPACT)],
    ),
  ],
  sizes: (site, hasSpares) => ({
    slots: hostingRows(site, hasSpares, inputRows(site, "hostModels", hasSpares)),
    pools: Math.max(
      MIN_ROWS,
      hostingCount(site) * modelsInUse(site) + (hasSpares ? SPARE_POOLS : 0),
    ),
  }),
  checks: [roomCheck("pool of hosts", "[poolCount]", "pools")],
  risks: [
    {
      label: "No hosts are ordered for the servers",
      when: "[serversLackHosts]",
      text: "[serverHostsInWords]",
      action: "Check that there is room, or add hosts for them to the order.",
    },
  ],
  results: {
    locations: { hosts: "hosts" },
    totals: { hosts: "totalHosts" },
    pools: {
      location: "poolLocationName",
      hostModel: "poolModelName",
      userHosts: "poolUserHosts",
      managementHosts: "poolManagementHosts",
      hosts: "poolHosts",
      toBuyNow: "poolToBuyNow",
      toBuy: "poolToBuy",
      spareUsers: "poolRoom",
    },
  },
};
