import {
  BUFFERED_SHARE,
  TESTED_DISK_IOPS,
  UNBUFFERED_IOPS,
} from "../../src/measurements/write-cache";
import type { Model } from "../../src/workbook/blueprint";
import { firstOf } from "../../src/workbook/formula";
import { constant } from "../../src/workbook/quantities";
import { rank, readNumber, type PortableForm } from "../adapter/portable-form";
import { diskIops } from "./write-cache";

export const WRITE_CACHE_TABLES: Model = {
  testedDiskIops: constant("IOPS of the tested disk", TESTED_DISK_IOPS, "Published."),
  unbufferedIops: constant("Its write cache, buffering off", UNBUFFERED_IOPS, "Published."),
  bufferedShare: constant("Share of the disk, buffering on", BUFFERED_SHARE, "Published."),
};

/** The templates pass TRUE or FALSE for both switches, so the other spellings are not read. */
export const pvsWcIops: PortableForm = (arg, step) => {
  const disk = readNumber(diskIops, arg(0), step);
  const [buffering, hotfix] = [arg(1), arg(2)];
  const isUnhindered = `AND(${buffering},${hotfix})`;
  return {
    isValid: [...disk.isValid, `ISLOGICAL(${buffering})`, `ISLOGICAL(${hotfix})`],
    hasData: [],
    value: firstOf(
      [isUnhindered, disk.value],
      [buffering, `${disk.value}*[bufferedShare]`],
      `MIN(${disk.value}*[unbufferedIops]/[testedDiskIops],[unbufferedIops])`,
    ),
    basis: `IF(AND(${disk.value}=[testedDiskIops],NOT(${isUnhindered})),${rank("measured")},${rank("estimated")})`,
  };
};
