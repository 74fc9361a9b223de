import { LOCATION_FIELD_NAMES } from "../../../../src/site/tables/locations";
import { isMarkColumn } from "../../../../src/site/tables/row-marks";
import type { Questions } from "../../common/questions";
import { LOCATION_QUESTIONS } from "../../quick/locations/questions";

export const PLACE_QUESTIONS: Questions = {
  inputs: LOCATION_QUESTIONS.inputs,
  columns: {
    locations: [
      ...LOCATION_FIELD_NAMES.filter((field) => field !== "vsimax" && !isMarkColumn(field)),
      "groupUsers",
    ],
  },
};
