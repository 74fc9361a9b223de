/** The shared scenarios, with the order held fixed. A longer window is left out: it can only pass. */

import { counted, onlyIf, sentence } from "../../../../src/workbook/formula";
import { scenariosWithout } from "../../brokering/scenarios/subject";
import type { Subject } from "../../common/subject";
import { total, WHOLE_NUMBER } from "../../common/vocabulary";
import { hostsAtScale, pool } from "../pools/rules";

const shared = scenariosWithout(
  ["window"],
  "A scenario that needs more hosts than are ordered, spares included, fails too.",
);

const shortInWords = onlyIf(
  'AND([scenarioKey]="growth",N([hostsShort])>0)',
  sentence`${counted("[hostsShort]", "host")} short`,
);

export const DESIGN_SCENARIOS: Subject = {
  ...shared,
  rules: [
    shared.rules,
    {
      poolShort: pool.column(
        "Hosts short, with more users",
        `MAX(0,${hostsAtScale("(1+[scenarioGrowth])")}-[poolHosts])`,
        WHOLE_NUMBER,
      ),
      hostsShort: total("Hosts short, with more users", "poolShort"),
    },
  ],
  overrides: {
    failing: {
      formula: `IF(${shortInWords}="",[overloaded],${shortInWords}&${onlyIf('[overloaded]<>"none"', '"; "&[overloaded]')})`,
    },
  },
  results: { ...shared.results, totals: { hostsShort: "hostsShort" } },
};
