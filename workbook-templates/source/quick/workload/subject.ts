import { sentence } from "../../../../src/workbook/formula";
import { siteWide } from "../../../../src/workbook/quantities";
import { DELIVERY } from "../../common/kinds";
import type { Subject } from "../../common/subject";
import { ceiling, whereSized, WHOLE_NUMBER } from "../../common/vocabulary";

/** One kind of user for the whole site. */
export const WORKLOAD: Subject = {
  title: "Workload",
  rules: [
    DELIVERY.rules,
    {
      isDesktops: siteWide(
        "Every user has a desktop",
        `${DELIVERY.trait("sharesVm", "[workload]")}=0`,
        { when: "[inputsAreValid]", otherwise: "FALSE" },
      ),
      hasPooledDesktops: whereSized(
        "Has pooled desktops",
        `${DELIVERY.trait("isPooled", "[workload]")}=1`,
      ),
      vdas: whereSized("VDAs", `IF([isDesktops],${ceiling("[users]")},"unknown")`, WHOLE_NUMBER),
    },
  ],
  summary: {
    assumptions: [sentence`Users work on ${"[workload]"}.`],
  },
  results: { locations: { vdas: "vdas" } },
};
