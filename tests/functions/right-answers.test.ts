import { CATALOGUE } from "../../functions/catalogue";
import { near, shown } from "../support/functions";
import cases from "./fixtures/right-answers.json";

test.each(cases)("$function($args) is $value", ({ function: name, args, value, basis }) => {
  expect(shown(name, ...args)).toEqual(near(value));
  expect(shown("BASIS", name, ...args)).toBe(basis ?? "no data");
});

describe.each(CATALOGUE)("the manual's examples of $name", ({ name, examples }) => {
  test.each(examples)("$note", ({ args, result }) => {
    const decimals = String(result).split(".")[1]?.length ?? 0;
    const value = shown(name, ...args);
    expect(typeof value === "number" ? Number(value.toFixed(decimals)) : value).toBe(result);
  });
});
