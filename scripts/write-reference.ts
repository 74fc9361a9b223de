import { writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "./build/outputs";
import { referencePage } from "./reference/markdown";

writeFileSync(path.join(ROOT, "docs/functions.md"), referencePage());
