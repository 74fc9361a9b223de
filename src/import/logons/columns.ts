/** The columns of a logon history, by the names that Citrix's cmdlets and Monitor give them. */

import { InputError } from "../../refusal";
import type { CellValue } from "../../workbook/plan";
import { toCount } from "../common/numbers";
import { cellAt, findColumn, findHeader, meansBlank, type Row, type Table } from "../common/table";
import { MINUTES_PER_DAY, readTimestamp } from "../common/timestamps";

const BROKERED = ["brokeringtime", "brokeringdate", "summarydate"];
/** A location list could have one of these too. */
const STARTED = [
  ...["logonstartdate", "logontime", "logintime", "sessionstarttime", "sessionstart"],
  ...["starttime", "startdate", "establishmenttime", "establishmentdate"],
  ...["logonstarttime", "sessionstartdate", "logondate", "logindate"],
];
const FROM_MONITOR = ["summarydate", "brokeringdate", "logonstartdate", "sessionkey"];
const ZONE = ["zonename", "zone"];
const USER = [
  ...["brokeringusername", "username", "brokeringuserupn", "userupn", "usersid", "userid"],
  ...[
    "associateduser",
    "associatedusername",
    "associateduserupn",
    "userprincipalname",
    "upn",
    "user",
  ],
];
/** Get-BrokerMachine, Get-BrokerDesktop and Monitor's machines have these, and Get-BrokerSession does not. */
const MACHINE_STATE = [
  ...["sessioncount", "registrationstate", "summarystate", "lastconnectiontime"],
  ...["currentsessioncount", "currentregistrationstate"],
];

/** A header that can be nothing else. A list of machines counts, so that it is refused by name. */
export const findBrokerHeader = (table: Table) =>
  findHeader(table, BROKERED) ?? findHeader(table, ["machinename", "dnsname"], MACHINE_STATE);

export const findStartHeader = (table: Table) => findHeader(table, STARTED);

/** Director's headings also fit a location list, but no list has a date and time in every row. */
export function findSessionHeader(table: Table): Row | undefined {
  const header = findStartHeader(table);
  if (!header) return undefined;
  const rows = table.head.filter(({ number }) => number > header.number);
  const holdsMostly = (column: number | undefined, fits: (cell: CellValue) => boolean) =>
    rows.filter((row) => fits(cellAt(row, column))).length > rows.length / 2;
  const isDated = holdsMostly(findTimeColumns(table, header)[0], hasDateAndTime);
  const countsUsers = holdsMostly(findColumn(header, "users"), (cell) => toCount(cell) >= 0);
  return isDated && !countsUsers ? header : undefined;
}

const hasDateAndTime = (cell: CellValue) =>
  (["dmy", "mdy"] as const).some(
    (order) => (readTimestamp(cell, () => order)?.minute ?? 0) % MINUTES_PER_DAY > 0,
  );

export function findLogonColumns(table: Table, header: Row) {
  const has = (keys: string[]) => findColumn(header, ...keys) !== undefined;
  if (!has(BROKERED) && has(MACHINE_STATE)) {
    throw new InputError(
      "this lists machines, not logons: export Get-BrokerConnectionLog or Get-BrokerSession instead",
    );
  }
  const isSummary = has(["summarydate"]);
  if (isSummary && !has(["totallogoncount"])) {
    throw new InputError("this summary has no TotalLogOnCount column");
  }
  return {
    times: findTimeColumns(table, header),
    zone: findColumn(header, ...ZONE),
    user: findColumn(header, ...USER),
    count: isSummary ? findColumn(header, "totallogoncount") : undefined,
    granularity: isSummary ? findColumn(header, "granularity") : undefined,
    reconnect: findColumn(header, "isreconnect"),
    isFromMonitor: has(FROM_MONITOR),
    listsOpenSessions: has(["sessionstate"]),
  };
}

/**
 * The columns to try in each row, best first. Monitor can leave BrokeringDate blank for a logon.
 * Elsewhere a blank among filled cells is a session that was not brokered, and does not count.
 */
function findTimeColumns({ head }: Table, header: Row): number[] {
  const named = [...BROKERED, ...STARTED].flatMap((key) => findColumn(header, key) ?? []);
  // "Logon time (s)" is how long the logon took.
  const isDuration = (column: number) => /\((m?s|sec\w*)\)$/i.test(String(cellAt(header, column)));
  const [best = named[0] ?? 0, ...others] = named.filter((column) => !isDuration(column));
  const isFilled = head.some((row) => row.number > header.number && !meansBlank(cellAt(row, best)));
  const monitorStart = findColumn(header, "logonstartdate");
  return [best, ...others.filter((column) => !isFilled || column === monitorStart)];
}
