import { EventEmitter, once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Frame, Page } from "playwright-core";
import { serveFiles, type FileServer } from "../../cli/static-server";
import { builtCtxSizer } from "../support/built-command";
import { describeWith, DIST } from "../support/programs";
import { scratchFolders } from "../support/scratch";
import { useWorkbench } from "../support/workbench";

const scratch = scratchFolders();

/** Notes what a page, its frames and its workers request, and what its policy had to block. */
async function watch(page: Page) {
  const seen = { requests: [] as { method: string; url: URL }[], violations: [] as string[] };
  page.context().on("request", (request) => {
    const url = new URL(request.url());
    if (!/^(blob|data):/.test(url.href)) seen.requests.push({ method: request.method(), url });
  });
  await page.context().route(
    (url) => url.hostname !== "localhost",
    (route) => route.abort(),
  );
  const notices = new EventEmitter().on("violation", (text) => seen.violations.push(text));
  await page.exposeFunction("noteViolation", (text: string) => notices.emit("violation", text));
  await page.addInitScript(`addEventListener("securitypolicyviolation", (event) =>
    noteViolation(event.effectiveDirective + " " + event.blockedURI + " in " + event.sourceFile))`);
  return { ...seen, firstViolation: once(notices, "violation").then(String) };
}

/** Makes every lazy part load: the engine, diagram, charts, the readers and both other tabs. */
async function useEverything(pane: Frame) {
  await pane.getByRole("button", { name: "Load example" }).click();
  const steps = pane.getByRole("navigation", { name: "Steps" });
  await steps.getByRole("button", { name: "Locations" }).click();
  await pane.getByRole("img", { name: /1 satellite zone, 5 offices/ }).waitFor();
  await steps.getByRole("button", { name: "Logon" }).click();
  await pane.locator("canvas").first().waitFor();
  for (const step of await steps.getByRole("button").all()) await step.click();

  await pane.getByRole("tab", { name: "Functions" }).click();
  await pane.getByText("LHC_THROUGHPUT").first().waitFor();
  await pane.getByRole("tab", { name: "Share" }).click();
  await pane.getByRole("button", { name: "Load", exact: true }).click();
  const buffer = Buffer.from("Location,Users,RTT\nReykjavik,900,40\n");
  await pane.locator("[type=file]").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  await pane.getByText("Reykjavik").first().waitFor();
  await pane.getByRole("tab", { name: "Wizard" }).click();
}

/** The requests that are not a plain GET of one of the site's files, and so could carry data. */
const strays = (requests: { method: string; url: URL }[], base: string) =>
  requests
    .map(({ method, url }) => `${method} ${url.href}`)
    .filter((line) => !existsSync(path.join(DIST, line.replace(`GET ${base}`, ""))));

describeWith("chromium")("the exported site, under a sub-path", () => {
  let server: FileServer;
  let page: Page;
  let base: string;

  beforeAll(async () => {
    const site = scratch();
    builtCtxSizer(["export-site", "--url", "https://example.com/tools/sizer", "--out", site]);
    server = await serveFiles({ mounts: { "/tools/sizer/": site }, port: 0 });
    base = `${server.url}/tools/sizer/`;
  });
  afterAll(() => server?.close());
  beforeEach(async () => {
    page = await (await sharedBrowser.chromium()).newPage();
    page.setDefaultTimeout(60_000);
  });
  afterEach(() => page.context().close());

  test("sizes, imports and downloads, requesting nothing but its own files", async () => {
    const { requests, violations } = await watch(page);
    await page.goto(base);
    await useEverything(page.mainFrame());
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Download" }).click(),
    ]);
    expect(readFileSync(await download.path(), "latin1")).toMatch(/^PK/);
    const workers = page.workers().map((worker) => worker.url());
    await page.goto(`${base}help/EXPLAIN.html`);

    expect(workers).not.toEqual([]);
    expect(requests.map(({ url }) => url.href)).toEqual(expect.arrayContaining(workers));
    expect(strays(requests, base)).toEqual([]);
    expect(violations).toEqual([]);
  });

  test("the pane asks Microsoft for office.js, and nobody for anything else", async () => {
    const { requests, violations } = await watch(page);
    await page.goto(`${base}taskpane.html`);
    expect(strays(requests, base)).toEqual([
      "GET https://appsforoffice.microsoft.com/lib/1/hosted/office.js",
    ]);
    expect(violations).toEqual([]);
  });

  test("with office.js blocked, the pane names the host to allow", async () => {
    await watch(page);
    await page.goto(`${base}taskpane.html`);
    await page.getByText("allow appsforoffice.microsoft.com").waitFor();
    expect(await page.getByRole("link").getAttribute("href")).toBe("index.html");
  });

  test("the pane's policy admits office.js's own frame, and no other", async () => {
    await watch(page);
    await page.goto(`${base}taskpane.html`);
    const policy = await page
      .locator("[http-equiv=Content-Security-Policy]")
      .getAttribute("content");
    expect(policy.split("; ")).toContain("frame-src https://appsforoffice.microsoft.com");
  });

  test.each(["index.html", "taskpane.html"])("%s cannot reach another origin", async (file) => {
    const other = await serveFiles({ mounts: { "/": DIST }, port: 0 });
    const { firstViolation } = await watch(page);
    await page.goto(base + file);
    const fetched = page.evaluate((url) => fetch(url), `${other.url}/functions.json`);
    await expect(fetched.finally(other.close)).rejects.toThrow("Failed to fetch");
    expect(await firstViolation).toMatch(/^connect-src /);
  });
});

describeWith("chromium")("the pane, behind the real office.js", () => {
  const open = useWorkbench();

  test("builds within its content security policy, requesting only its own files", async () => {
    let watching!: ReturnType<typeof watch>;
    const workbench = await open({}, (page) => (watching = watch(page)));
    const { requests, violations } = await watching;
    await useEverything(workbench.pane);
    await workbench.pane.getByRole("button", { name: "Build" }).click();
    await workbench.pane.getByRole("button", { name: "Apply" }).waitFor();

    const { origin } = new URL(workbench.page.url());
    const isWorkbench = (url: URL) => url.origin === origin && !url.pathname.startsWith("/addin/");
    const fromPane = requests.filter(({ url }) => !isWorkbench(url));
    expect(fromPane.length).toBeGreaterThan(5);
    expect(strays(fromPane, `${origin}/addin/`)).toEqual([]);
    expect(violations).toEqual([]);
  });
});
