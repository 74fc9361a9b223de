import { makeStyles, mergeClasses, Radio, RadioGroup, tokens } from "@fluentui/react-components";
import { useLayout } from "./layout";

const useStyles = makeStyles({
  choices: { alignItems: "stretch", gap: "6px" },
  choice: {
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusLarge,
    ":hover": { backgroundColor: tokens.colorNeutralBackground1Hover },
    "& label": { display: "grid", flexGrow: 1 },
  },
  title: { color: tokens.colorNeutralForeground1 },
  chosen: {
    border: `1px solid ${tokens.colorCompoundBrandStroke}`,
    backgroundColor: tokens.colorBrandBackground2,
    ":hover": { backgroundColor: tokens.colorBrandBackground2 },
  },
});

export interface Choice<Value> {
  value: Value;
  title: string;
  detail: string;
}

interface ChoicesProps<Value> {
  label: string;
  choices: Choice<Value>[];
  chosen: Value;
  onChoose: (value: NoInfer<Value>) => void;
}

/** Radio buttons as cards, for choices that need a line of explanation. */
export function Choices<Value extends string>({
  label,
  choices,
  chosen,
  onChoose,
}: ChoicesProps<Value>) {
  const [styles, layout] = [useStyles(), useLayout()];
  return (
    <RadioGroup className={styles.choices} aria-label={label} value={chosen}>
      {choices.map(({ value, title, detail }) => (
        <Radio
          key={value}
          value={value}
          className={mergeClasses(styles.choice, value === chosen && styles.chosen)}
          onChange={() => onChoose(value)}
          label={
            <>
              <span className={mergeClasses(layout.heading, styles.title)}>{title}</span>
              <span className={layout.note}>{detail}</span>
            </>
          }
        />
      ))}
    </RadioGroup>
  );
}
