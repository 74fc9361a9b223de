export const TESTED_DISK_IOPS = 27_000;
export const UNBUFFERED_IOPS = 1000;
/** The article gives this share, and "over 20000" for the IOPS. */
export const BUFFERED_SHARE = 0.76;
