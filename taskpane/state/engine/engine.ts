import { exampleSite } from "../../../src/site/example-site";
import type { Edition } from "../../../src/site/saved-state";
import type { Site } from "../../../src/site/site";
import type { FillOptions } from "../../../sizing/fill-workbook";
import type { TemplateId } from "../../../workbook-templates/source/templates";
import { lazyWorker, type Job } from "../../lazy-worker";
import type { Jobs } from "./sizing.worker";

const WARM_UP_RUNS = 3;

export const createEngineWorker = () =>
  lazyWorker<Jobs>(
    () => new Worker(new URL("./sizing.worker.ts", import.meta.url)),
    () => new Error("The workbook engine did not load. Check the connection and try again."),
  );

const worker = createEngineWorker();
let queue: Promise<unknown> = Promise.resolve();

/** One job at a time, so that a job given up while it waits costs nothing. */
function enqueue<Value>(job: Job<Jobs, Value>, signal?: AbortSignal) {
  const done = queue.then(() => {
    signal?.throwIfAborted();
    return worker.run(job);
  });
  queue = done.catch(() => undefined);
  return done;
}

/** The workbook engine, in a worker that loads with the first job. */
export const engine = {
  /** The engine is slow until it has run a few times, so run it while the user is still reading. */
  warmUp(template: TemplateId, signal: AbortSignal) {
    if (worker.isRunning()) return;
    for (let run = 0; run < WARM_UP_RUNS; run++) {
      engine.size(template, exampleSite(), signal).catch(() => undefined);
    }
  },
  size: (template: TemplateId, site: Site, signal?: AbortSignal) =>
    enqueue((jobs) => jobs.size(template, site), signal),
  /** Whether today's rules built a workbook that has this stamp. */
  isRevisionOf: (template: TemplateId, revision: string) =>
    enqueue((jobs) => jobs.isRevisionOf(template, revision)),
  fill: (template: TemplateId, site: Site, edition: Edition, options?: FillOptions) =>
    enqueue((jobs) => jobs.fill(template, site, { ...options, edition })),
};
