import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import https from "node:https";
import path from "node:path";
import { createCA, createCert } from "mkcert";
import { builtCtxSizer } from "../support/built-command";
import { refusalIn, refusalOf } from "../support/command";
import { CLI } from "../support/programs";
import { scratchFolders } from "../support/scratch";

const scratch = scratchFolders();
const running: ChildProcess[] = [];
afterEach(() => running.splice(0).forEach((child) => child.kill()));

// This authority is trusted by the requests below and by nothing else.
const authority = createCA({
  organization: "Test",
  countryCode: "GB",
  state: "Test",
  locality: "Test",
  validity: 1,
});

/** A home folder with a certificate where Microsoft's tool would keep it. */
async function homeWithCertificate({ domains = ["localhost"], validity = 1 } = {}) {
  const home = scratch();
  const stem = path.join(home, ".office-addin-dev-certs", "localhost");
  const { cert, key } = await createCert({ ca: await authority, domains, validity });
  mkdirSync(path.dirname(stem));
  writeFileSync(`${stem}.crt`, cert);
  writeFileSync(`${stem}.key`, key);
  return { home, cert: `${stem}.crt`, key: `${stem}.key` };
}

const livingIn = (home: string) => ({ env: { ...process.env, HOME: home, USERPROFILE: home } });

async function serve(flags: string[], home = scratch()) {
  const child = spawn(process.execPath, [CLI, "serve", "--port", "0", ...flags], livingIn(home));
  running.push(child);
  const [output] = await Promise.race([once(child.stdout, "data"), once(child.stderr, "data")]);
  const printed = String(output);
  expect(printed).toMatch(/^CTX Sizer is at /);
  return { printed, url: /https?:\/\/localhost:\d+/.exec(printed)?.[0] };
}

async function getTrusting(url: string) {
  const [response] = await once(https.get(url, { ca: (await authority).cert }), "response");
  return Buffer.concat(await response.toArray()).toString();
}

test("--http serves the browser wizard, and not the command itself", async () => {
  const { url } = await serve(["--http"]);
  expect(await (await fetch(`${url}/`)).text()).toContain('src="browser.js"');
  expect((await fetch(`${url}/ctx-sizer.js`)).status).toBe(404);
});

test("uses the development certificate, and says how to sideload", async () => {
  const { printed, url } = await serve([], (await homeWithCertificate()).home);
  expect(await getTrusting(`${url}/taskpane.html`)).toContain('src="functions.js"');
  expect(printed).toMatch(/Windows .*\n {2}reg add .* \/v [\da-f-]{36} [^]*Mac [^]*Web /);
});

test("with --cert and --key on another port, every address names that port", async () => {
  const { cert, key } = await homeWithCertificate();
  const { url } = await serve(["--cert", cert, "--key", key]);
  for (const file of ["manifest.xml", "functions.json"]) {
    const addresses = (await getTrusting(`${url}/${file}`)).match(/https:\/\/localhost:\d+/g);
    expect([...new Set(addresses)]).toEqual([url]);
  }
});

describe("refuses in one line", () => {
  const refusal = (flags: string[]) => refusalOf(["serve", "--port", "0", ...flags]);
  const refusalAt = (home: string) =>
    refusalIn(builtCtxSizer(["serve", "--port", "0"], livingIn(home)));

  test("no certificate", () => {
    expect(refusalAt(scratch())).toMatch(/office-addin-dev-certs install.*--cert.*--http/);
  });

  test("an expired certificate", async () => {
    const { home } = await homeWithCertificate({ validity: -1 });
    expect(refusalAt(home)).toMatch(/expired on .*office-addin-dev-certs install/);
  });

  test("a certificate for another host, or with the wrong key", async () => {
    const { cert, key } = await homeWithCertificate({ domains: ["example.com"] });
    expect(await refusal(["--cert", cert, "--key", key])).toContain("does not list localhost");
    expect(await refusal(["--cert", cert, "--key", cert])).toContain(
      "not a PEM certificate and its",
    );
  });

  test.each([
    [["--cert", "a.crt"], "--cert and --key together"],
    [["--cert", "a.crt", "--key", "a.key"], "a.crt: no such file or directory"],
    [["--http", "--cert", "a.crt"], "cannot be used with"],
    [["--port", "65536"], "whole number up to 65535"],
    [["--port", "web"], "whole number up to 65535"],
  ])("%j", async (flags, message) => {
    expect(await refusal(flags)).toContain(message);
  });
});
