/** The kinds of thing that a design is made of. */

import type { Site } from "../../../src/site/site";
import { nameKey } from "../../../src/site/tables/table";
import type {
  LocationResult,
  SizingResult,
} from "../../../workbook-templates/source/sizing-result";
import { isOffice } from "../locations";
import { whole } from "../wording";

const STORAGE_ITEMS = ["VM storage", "Profile storage"];

export function sortLines<Line extends { item: string }>(
  { pools = [] }: SizingResult,
  lines: Line[] = [],
) {
  const hosts = lines.filter(({ item }) => pools.some((pool) => item === `${pool.hostModel} host`));
  const storage = lines.filter(({ item }) => STORAGE_ITEMS.includes(item));
  const servers = lines.filter((line) => !hosts.includes(line) && !storage.includes(line));
  return { hosts, storage, servers };
}

export const storageSpeed = ({ peakIops, profileIops }: LocationResult) =>
  `a peak of ${whole(peakIops ?? 0)} IOPS for VMs and ${whole(profileIops ?? 0)} for profiles`;

export const isRented = ({ locations }: Site, { name }: LocationResult) =>
  locations.some((entered) => entered.cloud && nameKey(entered.name) === nameKey(name));

export const officesOf = ({ locations }: SizingResult, { name }: LocationResult) =>
  locations.filter((each) => isOffice(each) && nameKey(each.parent ?? "") === nameKey(name));
