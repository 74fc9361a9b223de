// Which file imports which. A file is a path from the root, with forward slashes.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import ts from "typescript";

const SOURCE_FILE = /\.(tsx?|mjs)$/;
const ENDINGS = [".ts", ".tsx", "/index.ts", "/index.tsx"];

/** A file's relative imports: the siblings that each joins, and its place. Type imports count. */
export function importsIn(root, file, text) {
  return ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
    .map(({ fileName, pos }) => {
      const target = path.posix.join(path.posix.dirname(file), fileName);
      const ending = ENDINGS.find((each) => existsSync(path.join(root, target + each))) ?? "";
      return {
        siblings: siblingsOf(file, target + ending),
        range: [pos, pos + fileName.length + 2],
      };
    });
}

const savedImports = new Map();

/** Cached until the file changes, since an editor keeps ESLint running. */
function readImports(root, file) {
  const fullPath = path.join(root, file);
  const { mtimeMs } = statSync(fullPath);
  if (savedImports.get(fullPath)?.mtimeMs !== mtimeMs) {
    const imports = importsIn(root, file, readFileSync(fullPath, "utf8"));
    savedImports.set(fullPath, { mtimeMs, imports });
  }
  return savedImports.get(fullPath).imports;
}

/** The imports of each source file under some folders. */
export function readImportGraph(root, folders) {
  const files = folders.flatMap((folder) =>
    readdirSync(path.join(root, folder), { recursive: true })
      .filter((name) => SOURCE_FILE.test(name))
      .map((name) => `${folder}/${name.replaceAll(path.sep, "/")}`),
  );
  return new Map(files.map((file) => [file, readImports(root, file)]));
}

/** The two entries of the deepest folder that holds both files. A folder ends in a slash. */
function siblingsOf(file, other) {
  const [own, others] = [file, other].map((each) => each.split(/(?<=\/)/));
  const depth = own.findIndex((part, index) => part !== others[index]);
  return [own, others].map((parts) => parts.slice(0, depth + 1).join(""));
}

/** For each file or folder, the number of its imports of each sibling. */
export function countSiblingImports(graph) {
  const counts = new Map();
  for (const imports of graph.values()) {
    for (const { siblings } of imports) {
      const [from, to] = siblings;
      const row = counts.get(from) ?? new Map();
      counts.set(from, row.set(to, (row.get(to) ?? 0) + 1));
    }
  }
  return counts;
}

/**
 * The shortest cycle in which `from` → `to` is a step with the fewest imports, if there is one.
 * Every cycle has such a step, and it is usually the one that points the wrong way.
 */
export function findCycle(counts, from, to) {
  const minCount = counts.get(from).get(to);
  const routes = new Map([[to, [from, to]]]);
  // A Map's iterator also visits what is added meanwhile, which makes this breadth-first.
  for (const [entry, route] of routes) {
    for (const [next, count] of counts.get(entry) ?? []) {
      if (count >= minCount && !routes.has(next)) routes.set(next, [...route, next]);
    }
  }
  return routes.get(from);
}
