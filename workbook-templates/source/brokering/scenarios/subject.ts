import { heading, resultTable } from "../../../../src/workbook/blocks";
import { SCENARIOS as EVERY_SCENARIO, scenarioRules } from "./rules";
import { NAME_WIDTH, titledSheet, widths } from "../../common/titled-sheet";
import type { Subject } from "../../common/subject";

/** The scenarios, less those with these keys. */
export function scenariosWithout(keys: string[]): Subject {
  const chosen = EVERY_SCENARIO.filter(({ key }) => !keys.includes(key));
  const loads = ["ZoneLoad", "OutageLoad"].flatMap((load) => chosen.map(({ key }) => key + load));
  return {
    title: "Scenarios",
    rules: scenarioRules(chosen),
    risks: [
      {
        label: "A scenario fails",
        when: '[scenarioFailures]<>""',
        text: "TRIM([scenarioFailures])",
      },
    ],
    sheets: () => [
      titledSheet(
        {
          name: "Scenarios",
          lead: "Topology and hardware stay as entered, and the parameters are on Inputs. A location fails when its zone is over capacity, its link is too far for any measurement, or it falls behind in an outage. Pooled desktops, hosts and storage are not tested here.",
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
