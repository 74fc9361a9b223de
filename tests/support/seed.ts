import fc from "fast-check";

fc.configureGlobal({ seed: 2695, numRuns: 300 });
