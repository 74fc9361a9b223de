import { heading, resultTable } from "../../../../src/workbook/blocks";
import type { Subject } from "../../common/subject";
import { NAME_WIDTH, titledSheet, widths } from "../../common/titled-sheet";
import { SCENARIOS as EVERY_SCENARIO, scenarioRules } from "./rules";

/** The scenarios, less those with these keys. */
export function scenariosWithout(
  keys: string[],
  aboutHosts = "Hosts are not tested here.",
): Subject {
  const chosen = EVERY_SCENARIO.filter(({ key }) => !keys.includes(key));
  const loads = ["ZoneLoad", "OutageLoad"].flatMap((load) => chosen.map(({ key }) => key + load));
  return {
    title: "Scenarios",
    rules: scenarioRules(chosen),
    risks: [
      {
        label: "A scenario fails",
        action: "Decide whether the design must cope with that.",
        weight: "minor",
        when: '[scenarioFailures]<>""',
        text: "TRIM([scenarioFailures])",
      },
    ],
    sheets: () => [
      titledSheet(
        {
          name: "Scenarios",
          lead: `Topology and hardware stay as entered, and the parameters are on Inputs. A location fails when its zone is over capacity, its link is too far for any measurement, or it falls behind in an outage. ${aboutHosts} Pooled desktops and storage are not tested.`,
        },
        [NAME_WIDTH, ...widths(loads.length, 12)],
        [
          resultTable([
            "scenarioName",
            "worstLoad",
            "worstOutageLoad",
            { quantity: "failing", span: loads.length - 2 },
          ]),
          heading("Load by location"),
          resultTable(["name", ...loads]),
        ],
      ),
    ],
    results: {
      scenarios: {
        name: "scenarioName",
        worstLoad: "worstLoad",
        worstOutageLoad: "worstOutageLoad",
        failing: "failing",
      },
    },
  };
}

export const SCENARIOS = scenariosWithout([]);
