import { readdirSync } from "node:fs";
import path from "node:path";
import { exampleSite } from "../../src/site/example-site";
import { fillWorkbook } from "../../sizing/fill-workbook";
import { ROOT } from "./programs";
import { HOSTILE_NAMES, siteOf } from "./sites";

// The quick tests read these workbooks, and the slow ones validate them.

const FOLDER = path.join(ROOT, "workbook-templates");
export const COMMITTED = readdirSync(FOLDER).filter((name) => name.endsWith(".xlsx"));
export const committedPath = (name) => path.join(FOLDER, name);

export const hostileSite = () =>
  siteOf(
    HOSTILE_NAMES.map((name) => ({ name, users: 10, rttMs: 10 })),
    { customer: "=A1 </t>" },
  );

export const workbookWithAddinReference = () =>
  fillWorkbook("outage-check", exampleSite(), {
    addinReference: {
      id: "b237e830",
      version: "1.0.0.0",
      store: "\\\\R&D\\addins",
      storeType: "FileSystem",
    },
  });
