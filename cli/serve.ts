import { readFile } from "node:fs/promises";
import path from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { builtSite, FILES_WITH_ADDRESSES, LOCAL_PORT, LOCAL_URL, rehost } from "./built-site";
import { loadCredentials } from "./certificate";
import { serveFiles } from "./static-server";

interface Flags {
  port: number;
  http?: boolean;
  cert?: string;
  key?: string;
}

export const serveCommand = () =>
  new Command("serve")
    .description("serve the add-in to this machine: over HTTPS for Excel, or --http for a browser")
    .option("--port <number>", "the port; 0 takes any free one", parsePort, LOCAL_PORT)
    .addOption(new Option("--http", "no certificate; Excel refuses it").conflicts(["cert", "key"]))
    .option("--cert <file>", "PEM certificate for localhost (default: the development one)")
    .option("--key <file>", "its private key")
    .action(serve);

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("A port is a whole number up to 65535.");
}

async function serve({ port, http, cert, key }: Flags) {
  const site = builtSite();
  const { url } = await serveFiles({
    mounts: { "/": site },
    port,
    credentials: http ? undefined : await loadCredentials(cert, key),
    rewrite: Object.fromEntries(FILES_WITH_ADDRESSES.map((file) => [`/${file}`, rehost])),
  });
  const next = http ? "Open that address in a browser." : await sideloading(site, url);
  console.log(`CTX Sizer is at ${url}/ until you press Ctrl+C.\n${next}`);
}

async function sideloading(site: string, url: string): Promise<string> {
  const built = path.join(site, "manifest.xml");
  const id = /<Id>(.*)<\/Id>/.exec(await readFile(built, "utf8"))?.[1];
  // The file on disk names the usual port; only the served copy names another.
  const [manifest, source] =
    url === LOCAL_URL
      ? [built, `The manifest is ${built}`]
      : ["<full path of manifest.xml>", `Save ${url}/manifest.xml as a file`];
  const wef = "~/Library/Containers/com.microsoft.Excel/Data/Documents/wef";
  return `
${source}
Sideload it once, and keep this server running while you use the add-in.

Windows  Run this, restart Excel, then choose Home > Add-ins > CTX Sizer:
  reg add "HKCU\\SOFTWARE\\Microsoft\\Office\\16.0\\Wef\\Developer" /v ${id} /d "${manifest}" /f

Mac      Run this, restart Excel, then choose Home > Add-ins > CTX Sizer:
  mkdir -p ${wef}
  cp "${manifest}" ${wef}/ctx-sizer.xml

Web      Choose Home > Add-ins > More Settings > Upload My Add-in, and pick the manifest.`;
}
