import { VSIMAX_WITH_AGENTLESS, VSIMAX_WITHOUT_ANTIVIRUS } from "../measurements/antivirus";
import type { Basis } from "./basis";

/** A number is the user's own figure for the share of users lost. */
export type Antivirus = "agentless" | "none" | number;

const USERS_LOST_TO_AGENTLESS = VSIMAX_WITHOUT_ANTIVIRUS - VSIMAX_WITH_AGENTLESS;

export function antivirusPenalty(vsimax: number, antivirus: Antivirus): number {
  if (antivirus === "none") return 0;
  if (antivirus === "agentless") {
    return (vsimax * USERS_LOST_TO_AGENTLESS) / VSIMAX_WITHOUT_ANTIVIRUS;
  }
  return vsimax * antivirus;
}

export const antivirusBasis = (vsimax: number, antivirus: Antivirus): Basis =>
  vsimax === VSIMAX_WITHOUT_ANTIVIRUS && antivirus === "agentless" ? "measured" : "estimated";
