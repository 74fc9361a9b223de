import { BUFFERED_SHARE, TESTED_DISK_IOPS, UNBUFFERED_IOPS } from "../measurements/write-cache";
import type { Basis } from "./basis";

export function writeCacheIops(diskIops: number, buffering: boolean, hotfix16: boolean): number {
  if (buffering) return hotfix16 ? diskIops : diskIops * BUFFERED_SHARE;
  return Math.min((diskIops * UNBUFFERED_IOPS) / TESTED_DISK_IOPS, UNBUFFERED_IOPS);
}

/** The author was unsure that the hotfix caused its gain, so that point counts as estimated. */
export const writeCacheBasis = (diskIops: number, buffering: boolean, hotfix16: boolean): Basis =>
  diskIops === TESTED_DISK_IOPS && !(buffering && hotfix16) ? "measured" : "estimated";
