/** Reads PowerShell's Test-Connection, exported as a table. Versions 5 and 7 name their columns apart. */

import { InputError, quote } from "../../refusal";
import type { Interview } from "../common/interview";
import { toCount } from "../common/numbers";
import {
  cellAt,
  describeCell,
  findColumn,
  findHeader,
  repeats,
  type Row,
  type Table,
} from "../common/table";
import { newRun, summariseRuns, UNKNOWN_HOST, type Ping, type Run } from "./statistics";

const TIME = ["latency", "responsetime", "roundtriptime"];
const STATUS = ["status", "statuscode"];
const SOURCE = ["source", "pscomputername"];
const DESTINATION = ["destination", "target", "address", "targetaddress", "computername", "host"];
const ADDRESS = ["targetaddress", "protocoladdress", "ipv4address", "address"];
const isSuccess = (status: string) => /^(success|0)$/i.test(status);

interface Link extends Run {
  source: string;
}

/** A location list may have Latency and Status columns too, but not with these values. */
export function findTestConnectionHeader(table: Table): Row | undefined {
  const header = findHeader(table, TIME, STATUS);
  const status = header && findColumn(header, ...STATUS);
  const isPingStatus = (row: Row) =>
    /^(Success|TimedOut|ConnectionRefused|\w+Unreachable)$/i.test(String(cellAt(row, status)));
  if (!header || findColumn(header, "users", "location", "site") !== undefined) return undefined;
  const isCertain =
    findColumn(header, "statuscode", "targetaddress", "displayaddress") !== undefined;
  return isCertain || table.head.some(isPingStatus) ? header : undefined;
}

export function readTestConnection(table: Table, header: Row, interview: Interview): Ping {
  const [time = 0, status] = [TIME, STATUS].map((keys) => findColumn(header, ...keys));
  const columns = [SOURCE, DESTINATION, ADDRESS].map((keys) => findColumn(header, ...keys));
  const runs: Link[] = [];
  const latest = new Map<string, Link>();
  for (const row of table.rowsBelow(header.number)) {
    const isNote =
      row.cells.filter((cell) => cell !== "").length === 1 && cellAt(row, status) === "";
    if (isNote || repeats(row, header)) continue;
    const [source = "", name, address] = columns.map((column) => String(cellAt(row, column)));
    const outcome = String(cellAt(row, status));
    // The address of a failure is blank, or that of a router.
    const alias = (isSuccess(outcome) && address) || undefined;
    const key = `${name} from ${source}`;
    let run = latest.get(key);
    if (!run || (alias && run.alias && alias !== run.alias)) {
      run = { ...newRun(name || UNKNOWN_HOST), source };
      runs.push(run);
      latest.set(key, run);
    }
    run.alias ??= alias;
    if (!isSuccess(outcome)) {
      run.failures++;
      run.failure ??= outcome;
      continue;
    }
    const ms = toCount(cellAt(row, time));
    if (Number.isNaN(ms)) {
      const where = describeCell(row, time, header);
      throw new InputError(`${where}: ${quote(cellAt(row, time))} is not a whole number of ms`);
    }
    // Windows rounds down, so its 0 means under 1 ms.
    run.times.push(ms || 1);
    if (ms === 0) run.bounds++;
  }
  return summariseRuns(nameLinks(runs), interview);
}

/** Pings to one name measure different links if they left several machines or reached several. */
function nameLinks(runs: Link[]): Run[] {
  const countBy = (part: (run: Link) => string | undefined) =>
    new Set(runs.map((run) => `${run.host} ${part(run)}`)).size;
  const hosts = countBy(() => "");
  const hasSources = countBy(({ source }) => source) > hosts;
  const hasAddresses =
    countBy(({ source, alias }) => `${source} ${alias}`) > countBy(({ source }) => source);
  return runs.map((run) => {
    const at = hasAddresses && run.alias ? ` at ${run.alias}` : "";
    return { ...run, host: run.host + at + (hasSources ? ` (from ${run.source})` : "") };
  });
}
