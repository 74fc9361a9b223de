import { wrap, type Remote } from "comlink";

export type Job<Jobs, Value> = (jobs: Remote<Jobs>) => Promise<Value>;

/** Starts a worker for the first job, and again for the next if it did not load. */
export function lazyWorker<Jobs>(create: () => Worker, loadError: () => Error) {
  let running: ReturnType<typeof start> | undefined;

  function start() {
    const worker = create();
    // A call to a worker that did not load would never end.
    const failed = new Promise<never>((_, reject) => {
      worker.onerror = (event) => {
        event.preventDefault();
        worker.terminate();
        running = undefined;
        reject(loadError());
      };
    });
    return { worker, jobs: wrap<Jobs>(worker), failed };
  }

  return {
    isRunning: () => running !== undefined,
    run<Value>(job: Job<Jobs, Value>): Promise<Value> {
      running ??= start();
      return Promise.race([job(running.jobs), running.failed]);
    },
    /** Its unfinished jobs never end. */
    stop() {
      running?.worker.terminate();
      running = undefined;
    },
  };
}
