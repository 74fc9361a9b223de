/** How many controllers each location needs, and how far zones are throttled. */

import type { Model } from "../../../../src/workbook/blueprint";
import { onlyIf, sentence } from "../../../../src/workbook/formula";
import { basisOf, call, constant, siteWide } from "../../../../src/workbook/quantities";
import {
  asLoad,
  ceiling,
  columnWhere,
  everyRow,
  flagRows,
  floor,
  TWO_DECIMALS,
  isYes,
  exceeds,
  total,
  whereSized,
  WHOLE_NUMBER,
} from "../../common/vocabulary";
import { rateAt, whereLinked } from "../zones/rules";

const enumerationLimit = call("XML_MAX_CONCURRENCY", "[controllerVcpus]", "[version]");
const whereFar = columnWhere("[isFarEnoughToThrottle]");
const whereThrottled = columnWhere("[isThrottled]");

export const minVcpus = constant(
  "Fewest vCPUs advised",
  4,
  "Local Host Cache uses up to four cores (Tye, 2017).",
);

export const CONTROLLER_RULES: Model = {
  minVcpus,
  enumerationLimit: siteWide("Enumerations that one controller holds", enumerationLimit, {
    ...WHOLE_NUMBER,
    when: "[inputsAreValid]",
    note: "Concurrent requests answered within 5 s, at the vCPUs entered.",
  }),
  enumerationBasis: siteWide("Basis", basisOf(enumerationLimit), {
    when: "[inputsAreValid]",
    note: "How that figure is known.",
  }),
  enumerationsPlanned: siteWide(
    "Enumerations planned per controller",
    "MIN([enumerationLimit],[enumerationCap])",
    {
      ...WHOLE_NUMBER,
      when: "[inputsAreValid]",
      note: "That figure or the planning cap, whichever is lower.",
    },
  ),

  enumerations: whereSized("Peak enumerations", "[users]*[enumerationsPerUser]", WHOLE_NUMBER),
  controllersForUsers: whereSized(
    "Needed for users",
    ceiling("[users]/[usersPerController]"),
    WHOLE_NUMBER,
  ),
  controllersForEnumerations: whereSized(
    "Needed for enumerations",
    ceiling("[enumerations]/[enumerationsPlanned]"),
    WHOLE_NUMBER,
  ),
  controllers: whereSized(
    "Controllers with spares",
    "IF([users]=0,0,MAX([controllersForUsers],[controllersForEnumerations],1)+[spareControllers])",
    { ...WHOLE_NUMBER, style: { bold: true } },
  ),
  totalControllers: total("Delivery Controllers", "controllers", { note: "Spares included." }),

  throttleOverMs: constant(
    "Throttle zones over, ms",
    90,
    "Errors set in beyond 90 ms (Gilbert, 2016).",
  ),
  isFarEnoughToThrottle: whereLinked(
    "Is far enough to throttle",
    `AND([users]>0,${exceeds("[sizedRtt]", "[throttleOverMs]")})`,
    { otherwise: "FALSE" },
  ),
  isThrottled: everyRow(
    "Is throttled",
    "AND([isFarEnoughToThrottle],[releaseOrder]>=[zonesSince])",
  ),
  throttledControllers: whereFar("Controllers to throttle", "[controllers]", WHOLE_NUMBER),
  throttleSharers: whereFar(
    "Controllers that share the limit",
    `IF(${isYes("groupsSpanLocations")},SUM([throttledControllers:]),[controllers])`,
    WHOLE_NUMBER,
  ),
  throttle: whereThrottled(
    "Throttle value per controller",
    `MAX(1,${floor("[planningConcurrency]/[throttleSharers]")})`,
    {
      ...WHOLE_NUMBER,
      style: { bold: true },
      otherwise: onlyIf("[isLinked]", '"none"'),
    },
  ),
  throttleInWords: whereThrottled(
    "Throttle in words",
    sentence` Throttle each controller to ${"[throttle]"}.`,
  ),
  ...flagRows("throttled", "Throttled", "[isLinked]", "[isThrottled]"),
  throttledSoFar: everyRow(
    "Throttled locations down to here",
    `IF([.row]=1,"",[throttledSoFar^])&${onlyIf("[isThrottled]", sentence`, ${"[name]"} (${"[throttle]"})`)}`,
  ),

  concurrencyOneDown: whereThrottled(
    "Concurrency with one down",
    "MIN([planningConcurrency],[throttle]*([controllers]-1))",
    WHOLE_NUMBER,
  ),
  rateOneDown: columnWhere("N([concurrencyOneDown])>0")(
    "Capacity with one down",
    rateAt("[sizedRtt]", "[concurrencyOneDown]"),
    TWO_DECIMALS,
  ),
  loadOneDown: whereThrottled(
    "Load with one down",
    'IF([concurrencyOneDown]=0,"no controller",[demand]/[rateOneDown])',
    asLoad,
  ),
  failsOneDown: whereLinked(
    "Fails with one down",
    `IF([isThrottled],OR([concurrencyOneDown]=0,${exceeds("N([loadOneDown])", "1")}),FALSE)`,
  ),
};
