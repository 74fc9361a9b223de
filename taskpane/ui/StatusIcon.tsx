import { tokens } from "@fluentui/react-components";
import { CheckmarkCircle16Filled } from "@fluentui/react-icons/svg/checkmark-circle";
import { DismissCircle16Filled } from "@fluentui/react-icons/svg/dismiss-circle";
import { Info16Regular } from "@fluentui/react-icons/svg/info";
import { Warning16Filled } from "@fluentui/react-icons/svg/warning";

export type Intent = "success" | "info" | "warning" | "error";

const ICONS = {
  success: CheckmarkCircle16Filled,
  info: Info16Regular,
  warning: Warning16Filled,
  error: DismissCircle16Filled,
};

export const INTENT_COLOURS: Record<Intent, string> = {
  success: tokens.colorStatusSuccessForeground1,
  info: tokens.colorNeutralForeground2,
  warning: tokens.colorStatusWarningForeground1,
  error: tokens.colorStatusDangerForeground3,
};

/** Each intent has a shape of its own, so that status never rests on colour. */
export function StatusIcon({ intent }: { intent: Intent }) {
  const Icon = ICONS[intent];
  return <Icon style={{ color: INTENT_COLOURS[intent], flexShrink: 0 }} />;
}
