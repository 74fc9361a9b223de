import type { Questions } from "../common/questions";

export const ARRAY_AND_CACHE_QUESTIONS: Questions = {
  inputs: [
    "iopsPeak",
    "writeShare",
    "ramCacheOffload",
    "raidLevel",
    "arrayIops",
    "cacheDiskIops",
    "buffering",
    "pvsHotfix16",
  ],
};
