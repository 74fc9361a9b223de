// An ESLint rule: among the files and subfolders of any one folder, imports form no cycle.
import path from "node:path";
import { countSiblingImports, findCycle, importsIn, readImportGraph } from "./import-graph.mjs";

/**
 * Options: `root`, and `mayImport`, which lists for a folder the only sibling folders that it may
 * import. It must list every top-level folder that is linted. Deeper ones need no entry.
 */
export const oneWayImports = {
  meta: { type: "problem", schema: [{ type: "object", required: ["root", "mayImport"] }] },
  create: (context) => ({
    Program() {
      const [{ root, mayImport }] = context.options;
      const { sourceCode } = context;
      const file = path.relative(root, context.filename).replaceAll(path.sep, "/");
      const imports = importsIn(root, file, sourceCode.text);

      const topFolders = Object.keys(mayImport).filter((folder) => !folder.includes("/"));
      const graph = readImportGraph(root, topFolders);
      // The text being linted may not have been saved.
      graph.set(file, imports);
      const counts = countSiblingImports(graph);

      for (const { siblings, range } of imports) {
        const message = describeFault(siblings, mayImport, counts);
        if (message === undefined) continue;
        const [start, end] = range.map((index) => sourceCode.getLocFromIndex(index));
        context.report({ loc: { start, end }, message });
      }
    },
  }),
};

function describeFault([from, to], mayImport, counts) {
  const allowed = mayImport[from.slice(0, -1)];
  if (allowed && to.endsWith("/") && !allowed.includes(to.slice(0, -1))) {
    return `${from} may not import ${to}.`;
  }
  const cycle = findCycle(counts, from, to);
  return cycle && `Imports must point one way, but these form a cycle: ${cycle.join(" → ")}`;
}
