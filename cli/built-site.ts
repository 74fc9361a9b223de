import { existsSync } from "node:fs";
import path from "node:path";
import { InputError } from "../src/refusal";

export const LOCAL_PORT = 3000;

/** The address that manifest.xml and the build are written for. */
export const LOCAL_URL = `https://localhost:${LOCAL_PORT}`;

/** The only files that hold absolute addresses. Every other link is relative. */
export const FILES_WITH_ADDRESSES = ["manifest.xml", "functions.json"];

/** One of those files, for another address. It must need no escaping in XML or JSON. */
export const rehost = (text: string, url: string) => text.split(LOCAL_URL).join(url);

/** The site's folder, which lies beside the command's own, in a checkout as in the package. */
export function builtSite(): string {
  const site = path.resolve(__dirname, "../dist");
  if (FILES_WITH_ADDRESSES.every((file) => existsSync(path.join(site, file)))) return site;
  throw new InputError(`The add-in is not built in ${site}. Run "npm run build" first.`);
}
