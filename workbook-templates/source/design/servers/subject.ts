import { sentence } from "../../../../src/workbook/formula";
import { inputTableBlocks } from "../../common/input-table";
import { flagged, type Subject } from "../../common/subject";
import { titledSheet, widths } from "../../common/titled-sheet";
import { flagRows } from "../../common/vocabulary";
import { checkedTable, passesAll, tableOf } from "../faults";
import { SERVERS } from "../rows";
import { hostingRows, inputRows, inputSizes } from "../sizes";
import { SERVER_RULES } from "./rules";

const TABLE = tableOf("infrastructure", SERVERS, "server", { endsSheet: true });

const table = checkedTable(TABLE);

export const SERVER_LIST: Subject = {
  title: "Servers",
  rules: [
    table.rules,
    { serversAreValid: passesAll("The infrastructure passes its checks", table.checks) },
    SERVER_RULES,
    flagRows(
      "needlessStandby",
      "Has a standby that does not count",
      "[serverIsValid]",
      'AND([server_per]="location",N([server_standby])>0)',
      table.rows,
    ),
  ],
  sheets: () => [
    titledSheet(
      {
        name: "Infrastructure",
        tab: "input",
        lead: "The servers beside hosts and controllers. A set is counted at each active location, at each site database, or once for the design. Its size is the minimum, or one more than its users or VMs need if that is higher. Standby servers of a site or the design stand at the failover partner. A blank price is “not priced”, and 0 is free.",
      },
      [30, ...widths(TABLE.fields.length - 1, 12)],
      inputTableBlocks(TABLE),
    ),
  ],
  sizes: (site, hasSpares) => ({
    ...inputSizes(site, "infrastructure", hasSpares),
    posts: hostingRows(site, hasSpares, inputRows(site, "infrastructure", hasSpares)),
  }),
  checks: table.checks,
  advice: [
    flagged(
      "needlessStandby",
      "Standby servers",
      (names) => sentence`No standby is ordered for ${names}, since each location has its own set.`,
    ),
  ],
  results: { locations: { otherServers: "otherServers" } },
};
