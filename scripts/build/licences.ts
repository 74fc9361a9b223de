import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import webpack, { type Compilation, type Compiler } from "webpack";

const NOTICE_FILE = /^(licen[cs]e|copying|notice|third.party)/i;
const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

/** Licensed for development only. */
const NEVER_SHIPPED = ["@microsoft/office-js"];

interface PackageJson {
  name: string;
  version: string;
  license?: string;
}

/** A webpack plugin that writes the notices of every package in the bundle to one file. */
export const licenceNotices = (file: string) => (compiler: Compiler) =>
  compiler.hooks.thisCompilation.tap("licences", (compilation) =>
    compilation.hooks.finishModules.tap("licences", () => {
      const notices = packageFolders(compilation).map(noticeOf).sort();
      const text = ["This bundle includes the following packages.", ...notices].join("\n\n");
      compilation.emitAsset(file, new webpack.sources.RawSource(`${text}\n`));
    }),
  );

function packageFolders({ modules }: Compilation): string[] {
  const folders = [...modules].map((module) => PACKAGE_FOLDER.exec(module.context ?? "")?.[0]);
  return [...new Set(folders)].filter((folder) => folder !== undefined);
}

function noticeOf(folder: string): string {
  const read = (name: string) => readFileSync(path.join(folder, name), "utf8").trim();
  const { name, version, license = "see below" } = JSON.parse(read("package.json")) as PackageJson;
  if (NEVER_SHIPPED.includes(name)) throw new Error(`${name} may not be bundled.`);
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => read(entry.name));
  return [`======== ${name} ${version} (${license})`, ...texts].join("\n\n");
}
