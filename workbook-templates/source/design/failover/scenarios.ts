import { scenariosWithout } from "../../brokering/scenarios/subject";

/** A longer window can only pass. */
export const DESIGN_SCENARIOS = scenariosWithout(["window"]);
