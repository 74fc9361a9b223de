import { LOCATION_FIELD_NAMES } from "../../../../src/site/tables/locations";
import { isMarkColumn } from "../../../../src/site/tables/row-marks";
import { TITLE_PAGE, type Questions } from "../../common/questions";

/** An office's RTT is to its servers, and a separate site's to the primary. */
export const PLACE_LABELS: Record<string, string> = { rttMs: "RTT to parent" };

export const PLACE_QUESTIONS: Questions = {
  inputs: [...TITLE_PAGE, "userGrowth", "yearlyGrowth"],
  columns: {
    locations: [
      ...LOCATION_FIELD_NAMES.filter((field) => field !== "vsimax" && !isMarkColumn(field)),
      "groupUsers",
    ],
  },
};
