import type { ValueOf } from "./field";
import { CONTROLLER_INPUTS } from "./inputs/controllers";
import { CUSTOMER_INPUTS } from "./inputs/customer";
import { HOST_INPUTS } from "./inputs/hosts";
import { LOGON_INPUTS } from "./inputs/logon";
import { PRICE_INPUTS } from "./inputs/prices";
import { RANGE_INPUTS } from "./inputs/ranges";
import { SCENARIO_INPUTS } from "./inputs/scenarios";
import { STORAGE_INPUTS } from "./inputs/storage";
import { VERSION_INPUTS } from "./inputs/version";

export { INPUT_GROUPS, type InputGroup, type SiteInput } from "./inputs/input";

/**
 * Every site-wide input. Its key is also its name in the workbook, in the site file and for
 * `--set`, so keys are permanent.
 */
export const SITE_INPUTS = {
  ...CUSTOMER_INPUTS,
  ...VERSION_INPUTS,
  ...LOGON_INPUTS,
  ...CONTROLLER_INPUTS,
  ...HOST_INPUTS,
  ...STORAGE_INPUTS,
  ...PRICE_INPUTS,
  ...SCENARIO_INPUTS,
  ...RANGE_INPUTS,
};

export type InputName = keyof typeof SITE_INPUTS;
export type SiteInputs = { -readonly [N in InputName]: ValueOf<(typeof SITE_INPUTS)[N]> };

export const INPUT_NAMES = Object.keys(SITE_INPUTS) as InputName[];

export const DEFAULT_INPUTS = Object.fromEntries(
  INPUT_NAMES.map((name) => [name, SITE_INPUTS[name].default]),
) as Readonly<SiteInputs>;
