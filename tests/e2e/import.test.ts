import type { Page } from "playwright-core";
import { exampleSite } from "../../src/site/example-site";
import { originOf } from "../../src/site/site";
import { readSiteFile, writeSiteFile } from "../../src/site/site-file";
import { fixture, fixturePath, lhcLog, RVTOOLS_TABS, xlsx } from "../support/input-files";
import { useBrowserWizard, type Pane } from "../support/pane";
import { describeWith } from "../support/programs";
import { visualFaults } from "../support/visual-faults";
import { useWorkbench } from "../support/workbench";

describeWith("chromium")("importing in the wizard", () => {
  const open = useBrowserWizard();
  let pane: Pane;
  let page: Page;
  let requests: { method: string; url: string }[];

  beforeEach(async () => {
    requests = [];
    pane = await open({ viewport: { width: 270, height: 700 } }, (opening) =>
      opening.on("request", (sent) => requests.push({ method: sent.method(), url: sent.url() })),
    );
    page = pane.frame.page();
    await page.getByRole("tab", { name: "Share" }).waitFor();
    await arrive("paste", writeSiteFile(exampleSite(), "site-sizing"));
    await apply();
  });
  afterEach(() => {
    const ours = new URL("/", page.url()).href;
    expect(requests.filter(({ method, url }) => method !== "GET" || !url.startsWith(ours))).toEqual(
      [],
    );
  });

  /** Pastes text, or drops a file of that name that holds `content`, `copies` times over. */
  const arrive = (how: string, content: string | Uint8Array, copies = 1) =>
    page.evaluate(
      ([name, given, times]) => {
        const data = new DataTransfer();
        if (name === "paste") data.setData("text/plain", String(given));
        else data.items.add(new File(Array(times).fill(given), name));
        document.body.dispatchEvent(
          name === "paste"
            ? new ClipboardEvent("paste", { clipboardData: data, bubbles: true, cancelable: true })
            : new DragEvent("drop", { dataTransfer: data, bubbles: true, cancelable: true }),
        );
      },
      [how, content, copies] as const,
    );

  /** Also holds the finished preview to the pane's width and to axe-core. */
  async function apply() {
    await pane.button("Apply").click({ trial: true });
    expect(await visualFaults(page)).toEqual([]);
    await pane.button("Apply").click();
    await pane.sees(/^Imported( as [\w ]+)?\./);
  }

  async function siteText() {
    await pane.tab("Share");
    await page.getByText("Show the text").click();
    return page.getByLabel("Site file text").inputValue();
  }
  const site = async () => readSiteFile(await siteText());

  test("a chosen location list, then a dropped workbook that updates it", async () => {
    await pane.button("Import").click();
    await page.locator("input[type=file]").setInputFiles(fixturePath("locations.csv"));
    await pane.sees("4 locations, 11,300 users");
    await pane.sees("No RTT is given for Oslo.");
    await apply();
    await arrive(
      "rtt.xlsx",
      xlsx({
        Sites: [
          ["Office", "Ping"],
          ["Oslo", 33],
        ],
      }),
    );
    await page.getByLabel("Keep them").check();
    await apply();
    const { locations } = await site();
    expect(locations.map(({ name }) => name)).toEqual(["Madrid", "Zürich", "São Paulo", "Oslo"]);
    expect(locations[3]).toMatchObject({
      users: 300,
      rttMs: 33,
      importedFrom: "locations.csv; rtt.xlsx",
    });
  });

  test("a pasted ping asks for its location", async () => {
    await arrive("paste", fixture("ping.txt"));
    await pane.sees("4 replies of 5");
    expect(await pane.button("Apply").isDisabled()).toBe(true);
    await page.getByLabel("From which location").selectOption("Madrid");
    await apply();
    expect((await site()).locations[2]).toMatchObject({
      rttMs: 44.75,
      importedFrom: "pasted text",
    });
  });

  test("a logon history asks for its date order, draws its chart and keeps no user", async () => {
    await arrive("logons.csv", fixture("logons.csv").replaceAll("2026-03-16", "3/4/2026"));
    await page.getByRole("radio", { name: "Month first" }).check();
    await pane.sees("6 logons in the 15 minutes from 2026-03-04 08:00");
    await page.locator("canvas").waitFor();
    await apply();
    const text = await siteText();
    expect(readSiteFile(text).locations[2]).toMatchObject({ logonShare: 0.75, peakFactor: 7.5 });
    expect(text + (await page.evaluate(() => JSON.stringify(localStorage)))).not.toMatch(/corp/i);
  });

  test("Performance Monitor logs and Iometer results fill their inputs", async () => {
    await arrive("disk.csv", fixture("perfmon-disk.csv"));
    await page.getByLabel("How many users").fill("25");
    await apply();
    await arrive("outage.csv", lhcLog(2));
    await pane.sees("Your points lie at 2 times the published E5-2670.");
    await page.locator("canvas").waitFor();
    await apply();
    await arrive("results.csv", fixture("iometer.csv"));
    await page.getByRole("radio", { name: "Suggested: run 2" }).check();
    await page.getByLabel("write cache disk").check();
    await apply();

    const imported = await site();
    expect(imported.imports).toEqual({
      iopsPerUser: { file: "disk.csv", value: 12 },
      writeShare: { file: "disk.csv", value: 0.8 },
      lhcCalibration: { file: "outage.csv", value: 2, assumed: "E5-2670" },
      cacheDiskIops: { file: "results.csv", value: 10000.25 },
    });
    expect(originOf(imported, "cacheDiskIops")).toBe("imported");
  });

  test("an RVTools export offers Site design, and fills a host model and the group", async () => {
    await arrive("rvtools.xlsx", xlsx(RVTOOLS_TABS));
    await page.getByLabel("Switch to Site design").check();
    await page.getByLabel("Which cluster").selectOption("Citrix");
    await page.getByLabel("Which size").selectOption("8x32");
    await apply();
    const text = await siteText();
    expect(JSON.parse(text)).toMatchObject({
      template: "site-design",
      groups: [{ vcpus: 8, ramGb: 32, hostModel: "Citrix", importedFrom: "rvtools.xlsx" }],
      hostModels: [{ name: "Standard" }, { name: "Citrix", cores: 48, ramGb: 1024 }],
    });
    expect(text).not.toContain("secret");
  });

  test("RVTools' two CSV tabs are read together, and another cluster asks for its size afresh", async () => {
    await pane.button("Import").click();
    await page.locator("input[type=file]").setInputFiles(
      Object.entries(RVTOOLS_TABS).map(([tab, rows]) => ({
        name: `${tab}.csv`,
        mimeType: "text/csv",
        buffer: Buffer.from(rows.join("\r\n")),
      })),
    );
    await page.getByLabel("Switch to Site design").check();
    await page.getByLabel("Which cluster").selectOption("Citrix");
    await page.getByLabel("Which size").selectOption("8x32");
    await page.getByLabel("Which cluster").selectOption("Servers (1)");
    await pane.sees("takes their typical density");
    await apply();
    expect((await site()).groups).toMatchObject([
      { vcpus: 2, ramGb: 4, hostModel: "Servers (1)", importedFrom: "vInfo.csv and vHost.csv" },
    ]);
  });

  test("typing over an imported RTT ends its mark", async () => {
    await arrive("ping.txt", fixture("ping.txt"));
    await page.getByLabel("From which location").selectOption("Madrid");
    await apply();
    await pane.goTo("Locations");
    await pane.cell(3, "RTT").fill("50");
    expect((await site()).locations[2]).toMatchObject({ rttMs: 50, importedFrom: "" });
  });

  test("an array's result can be applied twice, and is flagged under another RAID level", async () => {
    for (const name of ["first.csv", "second.csv"]) {
      await arrive(name, fixture("iometer.csv"));
      await page.getByRole("radio", { name: "Suggested: run 2" }).check();
      await page.getByLabel("whole array").check();
      await apply();
    }
    await pane.goTo("Storage");
    await pane.sees("From second.csv");
    await pane.field("RAID level").selectOption("RAID 5");
    await pane.click("Show");
    await pane.sees("was imported for RAID 10");
  });

  test("a list in a DOS code page loads the decoder", async () => {
    await arrive(
      "dos.csv",
      new Uint8Array(Buffer.from("Site,Users,RTT\nZ\x81rich,10,5", "latin1")),
    );
    await pane.sees("Added: Zürich.");
  });

  test("a failed or cancelled import changes nothing, and the pane works while it reads", async () => {
    await arrive("paste", "Pinging 192.0.2.1 with 32 bytes of data:\nRequest timed out.");
    await pane.sees(/no reply from 192\.0\.2\.1.*Nothing was changed/);
    await arrive("huge.csv", "x".repeat(1_000_000), 201);
    await pane.sees("over 200 MB");
    await arrive("long.csv", `BrokeringTime\n${"2026-03-16 08:01:00\n".repeat(50_000)}`, 150);
    await page.locator("[role=progressbar][aria-valuenow]").waitFor();
    await pane.button("Cancel").click();
    expect(await site()).toEqual(exampleSite());
  });
});

describeWith("chromium")("importing in Excel", () => {
  const openWorkbench = useWorkbench();

  test("the selected range is read as a location list", async () => {
    const workbench = await openWorkbench({ paneWidth: 270 });
    const { pane } = workbench;
    await workbench.enter("Sheet1!B2:D4", [
      ["Office", "CCU", "Latency"],
      ["'007", 1200, 1.234],
      ["Oslo", 300, ""],
    ]);
    await workbench.select("Sheet1!B2:D4");
    await pane.getByRole("button", { name: "Import", exact: true }).click();
    await pane.getByRole("button", { name: "Use selected range" }).click();
    await pane.getByRole("button", { name: "Apply" }).click();
    await pane.getByRole("tab", { name: "Share" }).click();
    await pane.getByText("Show the text").click();
    expect(
      readSiteFile(await pane.getByLabel("Site file text").inputValue()).locations,
    ).toMatchObject([
      { name: "007", users: 1200, rttMs: 1.234, importedFrom: "selected range" },
      { name: "Oslo", users: 300, rttMs: null },
    ]);
  });
});
