import { SITE_INPUTS } from "../../../src/site/site-inputs";
import { entryOf, errorOf, phraseOf, textOf } from "../../../taskpane/state/entry-text";

const { targetLoad, logonWindow, longestWait, enumerationsPerUser, peakFactor } = SITE_INPUTS;

test.each([
  [targetLoad, "75", 0.75],
  [targetLoad, "75 %", 0.75],
  [targetLoad, "57,5", 0.575],
  [SITE_INPUTS.userGrowth, "1", 0.01],
  [logonWindow, "1.5 h", 90],
  [longestWait, " ", null],
])("typed text stores its value: case %#", (field, typed, value) => {
  expect(entryOf(field, typed)).toBe(value);
});

test.each([
  [targetLoad, "800", '"800%" is not a percentage from 10% to 100%.'],
  [logonWindow, "soon", '"soon" is not a number.'],
  [logonWindow, "", "This is blank: enter a number from 1 to 1,440."],
])("text that is not valid is kept as typed, with its error: case %#", (field, typed, error) => {
  const entry = entryOf(field, typed);
  expect(textOf(field, entry)).toBe(typed);
  expect(errorOf(field, entry)).toBe(error);
});

test("long fractions are shown rounded, and whole numbers whole", () => {
  expect(textOf(enumerationsPerUser, 1 / 3)).toBe("0.333333");
  expect(textOf(targetLoad, 0.57)).toBe("57");
  expect(textOf(SITE_INPUTS.arrayIops, 123_456_789)).toBe("123456789");
  expect(textOf(SITE_INPUTS.controllerPrice, 128_000.55)).toBe("128000.55");
});

test("a phrase has its unit, or the meaning of a blank", () => {
  expect(phraseOf(logonWindow, 15)).toBe("15 min");
  expect(phraseOf(targetLoad, 0.8)).toBe("80%");
  expect(phraseOf(peakFactor, 2)).toBe("2×");
  expect(phraseOf(longestWait, null)).toBe("no limit");
});
