/** Tells what a text or a table is, by its content. */

import { textTables } from "./common/delimited";
import type { Interview } from "./common/interview";
import { take, type Lines } from "./common/lines";
import type { Row, Table } from "./common/table";
import { isDiskSpd, readDiskSpd } from "./diskspd/read";
import type { Reading } from "./formats";
import { findInventoryTab, findSizelessHeader, refuseSizelessTab } from "./inventory/recognise";
import { isIometer, readIometer } from "./iometer/read";
import { findLists, type ListLayout } from "./locations/layout";
import { readLocationList } from "./locations/read";
import { findBrokerHeader, findSessionHeader, findStartHeader } from "./logons/columns";
import { readLogonHistory } from "./logons/read";
import { findPerfmonHeader, readPerfmon } from "./perfmon/read";
import { isPing, readPing } from "./ping/read";
import { findTestConnectionHeader, readTestConnection } from "./ping/test-connection";
import { isSiteFile, readSiteFileLines } from "./saved-site/site-file";
import { refuseOtherText, unrecognised } from "./wrong-files";

export interface Candidate {
  /** Its header says what it is. Otherwise only its shape suggests it. */
  isSure: boolean;
  read(interview: Interview): Reading;
}

const HEAD_LINES = 60;

export function readText(lines: Lines, interview: Interview, groups: readonly string[]): Reading {
  const head = take(lines(), HEAD_LINES);
  if (isDiskSpd(head)) return readDiskSpd(lines, head);
  refuseOtherText(head);
  if (isSiteFile(head)) return readSiteFileLines(lines);
  const best = recogniseTables(textTables(lines), groups);
  if (!best?.isSure && isPing(head)) return readPing(lines(), interview);
  if (!best) throw unrecognised(head.join("").trim() === "");
  return best.read(interview);
}

/** What these tables most likely are. Each is one way to split the same text. */
export function recogniseTables(tables: Table[], groups: readonly string[]): Candidate | undefined {
  const byHeader = (
    find: (table: Table) => Row | undefined,
    read: (table: Table, header: Row, interview: Interview) => Reading,
  ): Candidate | undefined => {
    const [widest] = tables
      .flatMap((table) => {
        const header = find(table);
        return header ? [{ table, header }] : [];
      })
      .sort((a, b) => b.header.cells.length - a.header.cells.length);
    return (
      widest && { isSure: true, read: (interview) => read(widest.table, widest.header, interview) }
    );
  };
  let lists: ListLayout[] | undefined;
  /** `minNamed` is how many of name, users and RTT its header must name. */
  const asList = (minNamed: number): Candidate | undefined => {
    lists ??= findLists(tables, groups);
    const list = lists.find(({ named }) => named > 0) ?? lists[0];
    if (!list || list.named < minNamed) return undefined;
    return { isSure: list.named > 0, read: (interview) => readLocationList(list, interview) };
  };
  const asInventory = (): Candidate | undefined => {
    const read = findInventoryTab(tables);
    return read && { isSure: true, read };
  };
  const iometer = tables.find(isIometer);

  return (
    byHeader(findPerfmonHeader, readPerfmon) ??
    (iometer && { isSure: true, read: (interview) => readIometer(iometer, interview) }) ??
    byHeader(findBrokerHeader, readLogonHistory) ??
    byHeader(findSessionHeader, readLogonHistory) ??
    asList(3) ??
    byHeader(findTestConnectionHeader, readTestConnection) ??
    asInventory() ??
    byHeader(findSizelessHeader, refuseSizelessTab) ??
    asList(2) ??
    byHeader(findStartHeader, readLogonHistory) ??
    asList(0)
  );
}
