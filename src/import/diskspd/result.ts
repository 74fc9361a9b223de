/** One time span of a DiskSpd result, as its text and its XML both give it. */
export interface SpanResult {
  iops: number;
  bytes: number;
  ios: number;
  /** NaN where the output does not say. */
  writes: number;
  responseMs: number;
  queueDepth: number;
  /** One for each of its files or disks. Empty if the parameters are missing. */
  targets: TargetSettings[];
}

export interface TargetSettings {
  randomShare: number;
  outstandingIos: number;
  bypassesCache: boolean;
  /** By -g, or by the pauses of -j. */
  isLimited: boolean;
  path: string;
}

export const newTarget = (path = ""): TargetSettings => ({
  randomShare: 0,
  outstandingIos: NaN,
  bypassesCache: false,
  isLimited: false,
  path,
});
