import type { SizingResult } from "../../workbook-templates/source/sizing-result";

/** The last word of the name: "controller" or, with DaaS, "connector". */
export const controllerNoun = ({ totals }: SizingResult) =>
  totals.controllerName?.split(" ").at(-1)?.toLowerCase() ?? "controller";

export const controllersHeading = (result: SizingResult) =>
  controllerNoun(result).replace(
    /^.(.*)/,
    (noun, rest: string) => `${noun.charAt(0).toUpperCase()}${rest}s`,
  );
