import { makeStyles, mergeClasses, tokens, typographyStyles } from "@fluentui/react-components";
import type { KeyboardEvent } from "react";

const useStyles = makeStyles({
  tabs: { display: "flex", gap: "16px" },
  tab: {
    ...typographyStyles.body1,
    padding: "7px 0 5px",
    border: "none",
    backgroundColor: "transparent",
    color: tokens.colorNeutralForeground2,
    cursor: "pointer",
    outlineOffset: "-1px",
    ":hover": { color: tokens.colorNeutralForeground2BrandHover },
  },
  selected: {
    ...typographyStyles.body1Strong,
    paddingBottom: "3px",
    borderBottom: `2px solid ${tokens.colorCompoundBrandStroke}`,
    color: tokens.colorNeutralForeground1,
  },
});

interface TabsProps<Name> {
  names: readonly Name[];
  selected: Name;
  onSelect: (name: Name) => void;
}

/** Fluent's TabList brings a focus manager of 19 KB, whose hidden tab stops fail axe-core. */
export function Tabs<Name extends string>({ names, selected, onSelect }: TabsProps<Name>) {
  const styles = useStyles();
  return (
    <div role="tablist" className={styles.tabs} onKeyDown={moveBetweenTabs}>
      {names.map((name) => (
        <button
          key={name}
          role="tab"
          aria-selected={name === selected}
          tabIndex={name === selected ? 0 : -1}
          className={mergeClasses(styles.tab, name === selected && styles.selected)}
          onClick={() => onSelect(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

function moveBetweenTabs({ key, target, currentTarget }: KeyboardEvent) {
  const tabs = [...currentTarget.querySelectorAll("button")];
  const at = tabs.findIndex((tab) => tab === target);
  const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[key];
  if (to === undefined) return;
  tabs.at(to)?.focus();
  tabs.at(to)?.click();
}
