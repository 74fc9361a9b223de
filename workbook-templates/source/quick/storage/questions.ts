import type { Questions } from "../../common/questions";

export const STORAGE_QUESTIONS: Questions = {
  inputs: [
    "iopsPerUser",
    "writeShare",
    "ramCacheOffload",
    "raidLevel",
    "arrayIops",
    "cacheDiskIops",
    "buffering",
    "pvsHotfix16",
  ],
};
