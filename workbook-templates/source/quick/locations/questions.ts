import { TITLE_PAGE, type Questions } from "../../common/questions";

export const LOCATION_QUESTIONS: Questions = {
  inputs: [...TITLE_PAGE, "userGrowth"],
  columns: { locations: ["name", "users", "notes"] },
  stepTitles: { logon: "Growth and target" },
};
