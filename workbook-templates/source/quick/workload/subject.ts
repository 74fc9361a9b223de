import { sentence } from "../../../../src/workbook/formula";
import { siteWide } from "../../../../src/workbook/quantities";
import type { Subject } from "../../common/subject";
import { ceiling, whereSized, WHOLE_NUMBER } from "../../common/vocabulary";

/** One kind of user for the whole site. */
export const WORKLOAD: Subject = {
  title: "Workload",
  rules: {
    isDesktops: siteWide("Every user has a desktop", '[workload]<>"session hosts"'),
    hasPooledDesktops: whereSized(
      "Has pooled desktops",
      'AND([isDesktops],[workload]<>"dedicated desktops")',
    ),
    vdas: whereSized("VDAs", `IF([isDesktops],${ceiling("[users]")},"unknown")`, WHOLE_NUMBER),
  },
  summary: {
    assumptions: [sentence`Users work on ${"[workload]"}.`],
  },
  results: { locations: { vdas: "vdas" } },
};
