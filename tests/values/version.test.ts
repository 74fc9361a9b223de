import { endOfLife } from "../../src/values/end-of-life";
import { readRelease, RELEASES, SITE_VERSIONS } from "../../src/values/version";
import { messageOf, shown } from "../support/functions";

test("the drop-down ends with the newest releases, and a later one is still read", () => {
  expect(RELEASES.slice(-5)).toEqual(["2507", "2511", "2603", "2607", "current"]);
  expect(readRelease("CVAD 2611")).toBe("2611");
});

test.each([7.2, 7.3, 7.4])("the number %d is refused, since it may have lost a zero", (number) => {
  expect(shown("BROKER_LAUNCH_RATE", 90, 48, number)).toBe("#VALUE!");
  expect(messageOf("BROKER_LAUNCH_RATE", 90, 48, number)).toContain(`${number}0, enter it as text`);
  expect(shown("BROKER_TIME_TO_LAUNCH", 10_000, 90, 48, `${number}0`)).toBe(790);
});

test.each([
  ["7.19", "1808"],
  ["7.20", "1811"],
  ["7.24.0.1", "1912"],
  [7.33, "2203"],
  ["7.41.1100", "2402"],
  ["7.49", "current"],
])("the file version %j is release %s", (fileVersion, release) => {
  expect(readRelease(fileVersion)).toBe(release);
});

test("in December 2026, the LTSRs from 2203 and the releases of the last 18 months are alive", () => {
  const alive = SITE_VERSIONS.filter((version) => !endOfLife(version).isPast);
  expect(alive.map(({ name }) => name).join(" ")).toBe("2203 2402 2507 2511 2603 2607 current");
});

test("only a published end has a date", () => {
  const dated = SITE_VERSIONS.flatMap((version) => endOfLife(version).date ?? []);
  expect(dated).toEqual(["2022-08-15", "2024-12-18", "2027-03-23", "2029-04-15", "2028-08-18"]);
});
