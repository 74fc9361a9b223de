import { readSettings } from "../../cli/size/settings";
import { describeValue, readField } from "../../src/site/field";
import { INPUT_TABLES } from "../../src/site/input-tables";
import { parseSiteFile } from "../../src/site/site-file";
import { SITE_INPUTS } from "../../src/site/site-inputs";

const { price, ramGb } = INPUT_TABLES.hostModels.fields;
const { users, rttMs } = INPUT_TABLES.locations.fields;
const { peakFactor, iopsPerUser, arrayIops } = SITE_INPUTS;
const FIELDS = { price, ramGb, users, rttMs, peakFactor, iopsPerUser, arrayIops };

test.each([
  ["price", "20,000", 20_000],
  ["price", "£28000", 28_000],
  ["price", "US$ 28,000.50", 28_000.5],
  ["price", "28.000,50 €", 28_000.5],
  ["price", "CHF 28'000", 28_000],
  ["price", "28\u202f000\u00a0zł", 28_000],
  ["price", "₹2,80,000", 280_000],
  ["price", "1.250.000 sek", 1_250_000],
  ["price", "0.125", 0.125],
  ["price", "1.2340", 1.234],
  ["price", "28,5", 28.5],
  ["ramGb", "1,024 GB", 1024],
  ["users", "2.500", 2500],
  ["rttMs", "1.234", 1.234],
  ["iopsPerUser", "6.667", 6.667],
  ["arrayIops", "50,000 iops", 50_000],
  ["peakFactor", "2.5x", 2.5],
])("%s %j is %d", (key, text, value) => {
  expect(readField(FIELDS[key], text)).toBe(value);
});

test.each([
  ["price", "28.000", "is ambiguous: write 28000 or 28"],
  ["price", "€ 28.500", "is ambiguous: write 28500 or 28.5"],
  ["price", "1.234", "is ambiguous: write 1234 or 1.2340"],
  ["ramGb", "1.024", "is ambiguous: write 1024 or 1.0240"],
  ["rttMs", "1,500", "is ambiguous: write 1500 or 1.5"],
  ["price", "28k", "is not a number"],
  ["price", "28 k€", "is not a number"],
  ["price", "1.2 mio", "is not a number"],
  ["price", "€", "is not a number"],
  ["ramGb", "1 TB", "is not a number"],
  ["users", "£200", "is not a number"],
])("%s %j %s", (key, text, reason) => {
  expect(readField(FIELDS[key], text).reason).toBe(`"${text}" ${reason}`);
});

test("no number that we print is read back as another", () => {
  const columns = Object.values(INPUT_TABLES).flatMap(({ fields }) => Object.values(fields));
  const numbers = [...Object.values(SITE_INPUTS), ...columns].filter((f) => f.kind === "number");
  for (const field of numbers) {
    const isValid = (value) => readField(field, value) === value;
    for (const value of [0.5, 2, 28.5, 1024, 20_000, 1_250_000].filter(isValid)) {
      const read = readField(field, describeValue(field, value));
      if (typeof read === "number") expect([field.label, read]).toEqual([field.label, value]);
      else
        expect([field.label, read.reason]).toEqual([field.label, expect.stringMatching(/ambig/)]);
    }
  }
});

test("--set and a site file read a price as its box does", () => {
  const set = (text) => readSettings({ set: [`controllerPrice=${text}`] })[0].value;
  const load = (price) =>
    parseSiteFile(JSON.stringify({ formatVersion: 2, hostModels: [{ name: "A", price }] })).site
      .hostModels[0].price;
  expect([set("£20,000"), load("£20,000")]).toEqual([20_000, 20_000]);
  expect(() => set("28.000")).toThrow('--set controllerPrice: "28.000" is ambiguous');
  expect(() => load("28.000")).toThrow('hostModels[0].price: "28.000" is ambiguous');
});
