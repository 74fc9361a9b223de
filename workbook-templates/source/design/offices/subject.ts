import { line, resultTable } from "../../../../src/workbook/blocks";
import { onlyIf, sentence } from "../../../../src/workbook/formula";
import { flagged, type Subject } from "../../common/subject";
import { titledSheet } from "../../common/titled-sheet";
import { OFFICE_RULES } from "./rules";

export const OFFICES: Subject = {
  title: "Offices",
  rules: OFFICE_RULES,
  sheets: () => [
    titledSheet(
      {
        name: "Offices",
        lead: "An office has users but no servers. Its bandwidth is its users times each group's figure, which is an assumption until you measure it. A location that is not listed here hosts its own users.",
      },
      [34, 28, 12, 12, 13, 14],
      [
        line([{ formula: onlyIf("[officeCount]=0", '"This design has no offices."'), span: 6 }]),
        resultTable(
          ["officeName", "officeParent", "officeUsers", "officeRtt", "officeStart", "officeMbps"],
          { frozen: true },
        ),
      ],
    ),
  ],
  risks: [
    flagged(
      "farOffice",
      "An office is far from its servers",
      (names) =>
        sentence`Sessions may lag over ${"[farOfficeMs]"} ms from their servers: ${names}.`,
    ),
  ],
};
