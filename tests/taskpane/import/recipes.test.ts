import { readFileSync } from "node:fs";
import path from "node:path";
import { RECIPES } from "../../../taskpane/import/recipes";
import { ROOT } from "../../support/programs";

test.each(RECIPES.filter(({ command }) => command))(
  "the manual gives the pane's command for: $title",
  ({ command }) => {
    expect(readFileSync(path.join(ROOT, "docs/importing.md"), "utf8")).toContain(`\n${command}\n`);
  },
);
