import type { SizingResult } from "../../../workbook-templates/source/sizing-result";

/** The last word of the name: "controller" or, with DaaS, "connector". */
export const controllerNoun = ({ totals }: SizingResult) =>
  totals.controllerName?.split(" ").at(-1)?.toLowerCase() ?? "controller";
