import type { Questions } from "../../common/questions";

export const LOCATION_QUESTIONS: Questions = {
  inputs: ["customer", "author", "issueDate", "revision", "userGrowth"],
  columns: { locations: ["name", "users", "notes"] },
  stepTitles: { logon: "Growth and target" },
};
