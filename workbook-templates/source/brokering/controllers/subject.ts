import { figures, heading, paragraph, resultTable, wrapped } from "../../../../src/workbook/blocks";
import { counted, firstOf, sentence } from "../../../../src/workbook/formula";
import { constant, siteWide } from "../../../../src/workbook/quantities";

import type { Subject } from "../../common/subject";
import { NAME_WIDTH, titledSheet, widths } from "../../common/titled-sheet";
import { CONTROLLER_RULES } from "./rules";

const COLUMNS = [
  ...["name", "users", "enumerations", "controllersForUsers", "controllersForEnumerations"],
  ...["controllers", "throttle", "concurrencyOneDown", "loadOneDown"],
];
const SPANS = { label: 2, value: 1, note: 6 };
const THROTTLE_LIST_HEIGHT = 62;

export const CONTROLLERS: Subject = {
  title: "Controllers",
  rules: [
    CONTROLLER_RULES,
    {
      throttleKey: {
        label: "Registry key",
        value: "HKEY_LOCAL_MACHINE\\Software\\Citrix\\DesktopServer",
      },
      throttleName: {
        label: "Value name",
        value: "ThrottledRequestAddressMaxConcurrentTransactions",
      },
      throttleType: { label: "Type", value: "REG_DWORD" },
      throttleWhere: siteWide(
        "Set it, in decimal, on each controller in",
        firstOf(
          ["[throttledCount]>0", "MID(INDEX([throttledSoFar:],ROWS([throttledSoFar:])),3,9999)"],
          ["[releaseOrder]<[zonesSince]", '"no location: the key exists from 7.7"'],
          '"no location: none needs it"',
        ),
      ),
      maxVcpus: constant("Most vCPUs advised", 8, "More gave little (Tye, 2017)."),
    },
  ],
  sheets: (model) => [
    titledSheet(
      {
        name: "Controllers",
        lead: "Each location gets enough controllers for its users and for its peak of enumerations, plus spares. A zone over 90 ms is throttled, so that its requests queue at StoreFront and not on database locks.",
      },
      [NAME_WIDTH, ...widths(COLUMNS.length - 1, 14.5)],
      [
        ...figures(
          model,
          ["totalControllers", "enumerationLimit", "enumerationBasis", "enumerationsPlanned"],
          SPANS,
        ),
        heading("Throttle"),
        ...figures(model, ["throttleKey", "throttleName", "throttleType"], SPANS),
        ...figures(model, ["throttleWhere"], SPANS).map(wrapped(THROTTLE_LIST_HEIGHT)),
        paragraph(
          "A controller that is down takes its share of the concurrency with it; that load is estimated. The throttle does not protect Local Host Cache.",
          COLUMNS.length,
        ),
        resultTable(COLUMNS),
      ],
    ),
  ],
  results: {
    locations: { controllers: "controllers", throttle: "throttle", loadOneDown: "loadOneDown" },
    totals: { controllers: "totalControllers" },
  },
  evidence: ["enumeration"],
  risks: [
    {
      label: "There is no spare controller",
      action: "Add a spare at each location.",
      weight: "major",
      when: "[spareControllers]=0",
      text: '"There is no spare controller, so losing one overloads its location or stops logons there."',
    },
  ],
  advice: [
    {
      label: "Controller vCPUs",
      when: "OR([controllerVcpus]<[minVcpus],[controllerVcpus]>[maxVcpus])",
      text: '"Give controllers 4 to 8 vCPUs. Fewer are slow; with more, the tested broker still collapsed at 800 concurrent requests."',
    },
  ],
  summary: {
    assumptions: [
      sentence`Controllers have ${"[controllerVcpus]"} vCPUs, and each location has ${counted("[spareControllers]", "spare")}.`,
    ],
    columns: [{ quantity: "controllers", label: "Controllers", width: 11 }],
    billOfMaterials: ["totalControllers"],
  },
};
