export const BROKER_RTTS_MS = [10, 45, 90, 160, 250] as const;
export const BROKER_CONCURRENCIES = [12, 24, 36, 48, 60] as const;
export const LAUNCHES_PER_TEST = 10_000;

/** One test. `null` is a cell published as N/A or "-". */
export interface BrokerRun {
  rttMs: number;
  concurrency: number;
  responseS: number | null;
  printedRate: number | null;
  errorPercent: number;
  timeS: number | null;
}

const hms = (hours: number, minutes: number, seconds: number) =>
  hours * 3600 + minutes * 60 + seconds;

const run = (
  rttMs: number,
  concurrency: number,
  responseS: number | null,
  printedRate: number | null,
  errorPercent: number,
  timeS: number | null,
): BrokerRun => ({ rttMs, concurrency, responseS, printedRate, errorPercent, timeS });

export const RUNS_7_7: readonly BrokerRun[] = [
  run(10, 12, 0.9, 14, 0, hms(0, 11, 57)),
  run(10, 24, 1.4, 17.8, 0, hms(0, 9, 24)),
  run(10, 36, 1.6, 22.9, 0, hms(0, 7, 16)),
  run(10, 48, 2.1, 23.2, 0, hms(0, 7, 11)),
  run(10, 60, 2.6, 22.9, 0, hms(0, 7, 17)),

  run(45, 12, 1.7, 7.1, 0, hms(0, 23, 28)),
  run(45, 24, 3.1, 7.8, 0, hms(0, 21, 19)),
  run(45, 36, 4.3, 8.4, 0, hms(0, 19, 51)),
  run(45, 48, 6.4, 7.5, 0.01, hms(0, 22, 15)),
  run(45, 60, 7.3, 8.2, 0.01, hms(0, 20, 19)),

  run(90, 12, 2.9, 4.1, 0, hms(0, 40, 30)),
  run(90, 24, 6.4, 3.7, 0, hms(0, 44, 29)),
  run(90, 36, 9.5, 3.8, 0, hms(0, 44, 11)),
  // The later paper repeats this run with 0 errors; the first one's figure is the more exact.
  run(90, 48, 12.9, 3.7, 0.01, hms(0, 44, 55)),
  run(90, 60, 16.2, 3.7, 0.01, hms(0, 45, 4)),

  run(160, 12, 5.7, 2.1, 0, hms(1, 19, 0)),
  run(160, 24, 11.4, 2.1, 0, hms(1, 19, 27)),
  run(160, 36, 17.3, 2.1, 0.12, hms(1, 19, 55)),
  run(160, 48, 23.2, 2.1, 4, hms(1, 20, 26)),
  run(160, 60, 28, 2.1, 17.7, null),

  run(250, 12, 9.3, 1.3, 0, hms(2, 8, 33)),
  run(250, 24, 15.4, 1.6, 0, hms(1, 46, 52)),
  run(250, 36, 26.7, 1.3, 4.6, hms(2, 3, 46)),
  run(250, 48, null, null, 42.8, null),
  run(250, 60, null, null, 99, null),
];

export const RUNS_7_11: readonly BrokerRun[] = [
  run(90, 48, 3.7, 12.6, 0, hms(0, 13, 10)),
  run(250, 48, 7.6, 6.3, 0, hms(0, 26, 27)),
];

/** 17.7 ÷ 100 is not the number 0.177, and a published point must come back as printed. */
export const errorFraction = (run: BrokerRun) => Number(`${run.errorPercent}e-2`);
