import { VSIMAX_WITH_AGENTLESS, VSIMAX_WITHOUT_ANTIVIRUS } from "../measurements/antivirus";
import type { Basis } from "./basis";

/** A number is the user's own figure for the share of users lost. */
export type Antivirus = "in-guest" | "agentless" | "none" | number;

const USERS_LOST_TO_AGENTLESS = VSIMAX_WITHOUT_ANTIVIRUS - VSIMAX_WITH_AGENTLESS;

/** An assumption, between the 3.8% measured for agentless and the 40% reported for agents. */
export const IN_GUEST_LOSS = 0.2;

export function antivirusPenalty(vsimax: number, antivirus: Antivirus): number {
  if (antivirus === "none") return 0;
  if (antivirus === "agentless") {
    return (vsimax * USERS_LOST_TO_AGENTLESS) / VSIMAX_WITHOUT_ANTIVIRUS;
  }
  return vsimax * (antivirus === "in-guest" ? IN_GUEST_LOSS : antivirus);
}

export const antivirusBasis = (vsimax: number, antivirus: Antivirus): Basis =>
  vsimax === VSIMAX_WITHOUT_ANTIVIRUS && antivirus === "agentless" ? "measured" : "estimated";
