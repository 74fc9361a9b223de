import { statusOf, type Tone } from "../../workbook-templates/source/verdicts";
import type { Intent } from "./StatusIcon";

export const TONE_INTENTS: Record<Tone, Intent> = {
  neutral: "info",
  pass: "success",
  warn: "warning",
  fail: "error",
};

export const intentOf = (verdict: string) => TONE_INTENTS[statusOf(verdict) ?? "neutral"];
