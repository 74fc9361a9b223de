import {
  makeStyles,
  mergeClasses,
  Switch,
  tokens,
  typographyStyles,
} from "@fluentui/react-components";
import type { ReactNode } from "react";
import { errorOf, unitOf } from "../../state/entry-text";
import { ROOMY } from "../../ui/layout";
import type { EntryProps } from "./entry-props";
import { EntryInput } from "./EntryInput";
import { choicesOf, EntrySelect } from "./EntrySelect";
import { FieldError } from "./FieldError";

/** The most characters that a list beside its label can show. */
const MAX_SHORT_CHOICE = 11;

const useStyles = makeStyles({
  setting: {
    display: "grid",
    gridTemplateColumns: "minmax(0, 1fr) auto",
    alignItems: "center",
    gap: "4px 8px",
  },
  number: { width: "120px", [ROOMY]: { width: "160px" } },
  choice: { width: "136px", [ROOMY]: { width: "160px" }, "& select": { minWidth: 0 } },
  // In a narrow pane, a list of long choices goes beneath its label.
  longChoice: {
    gridColumn: "1 / -1",
    width: "100%",
    [ROOMY]: { gridColumn: "auto", width: "200px" },
  },
  text: { width: "136px", [ROOMY]: { width: "280px" } },
  clock: { width: "120px" },
  yesNo: { margin: "-4px -8px" },
  unit: {
    ...typographyStyles.caption1,
    color: tokens.colorNeutralForeground2,
    whiteSpace: "nowrap",
  },
  beneath: { gridColumn: "1 / -1", ":empty": { display: "none" } },
});

interface SettingProps extends EntryProps {
  /** In place of the field's own. */
  label?: string;
  hint?: ReactNode;
}

/** A labelled control for any kind of field, with its error and its hint beneath. */
export function Setting({ label, hint, ...props }: SettingProps) {
  const styles = useStyles();
  const { id, field, entry } = props;
  const error = errorOf(field, entry);
  return (
    <div className={styles.setting}>
      <label htmlFor={id}>{label ?? field.label}</label>
      <Control {...props} />
      <div id={`${id}-about`} className={styles.beneath}>
        {error && <FieldError>{error}</FieldError>}
        {hint}
      </div>
    </div>
  );
}

function Control({ nameChoices, ...props }: EntryProps) {
  const styles = useStyles();
  const { id, field, entry, onEnter } = props;
  const common = { id, "aria-describedby": `${id}-about`, className: styles[field.kind] };

  if (field.kind === "yesNo") {
    return (
      <Switch
        {...common}
        checked={entry === true}
        onChange={(_, { checked }) => onEnter(checked)}
      />
    );
  }
  if (field.kind === "choice" || nameChoices) {
    const isLong = choicesOf(field, nameChoices).some(({ length }) => length > MAX_SHORT_CHOICE);
    const className = mergeClasses(styles.choice, isLong && styles.longChoice);
    return <EntrySelect {...props} {...common} className={className} nameChoices={nameChoices} />;
  }
  const unit = entry === null ? undefined : unitOf(field);
  return (
    <EntryInput
      {...props}
      {...common}
      contentAfter={unit && <span className={styles.unit}>{unit}</span>}
    />
  );
}
