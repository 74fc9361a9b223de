import { makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import type {
  LocationResult,
  OutageVerdict,
  ZoneVerdict,
} from "../../workbook-templates/sizing-result";
import { counted, percent } from "../ui/format";
import { INTENT_COLOURS, StatusIcon, type Intent } from "../ui/StatusIcon";

const INTENTS: Record<ZoneVerdict | OutageVerdict, Intent> = {
  Fits: "success",
  "Likely holds": "success",
  Tight: "warning",
  Unproven: "warning",
  "Needs RTT": "warning",
  "Check inputs": "warning",
  "Over capacity": "error",
  "Falls behind": "error",
  "No Local Host Cache": "error",
  "No users": "info",
};

const intentOf = (verdict: string) => new Map(Object.entries(INTENTS)).get(verdict) ?? "info";

const useStyles = makeStyles({
  verdict: {
    ...typographyStyles.caption1Strong,
    display: "inline-flex",
    gap: "4px",
    textAlign: "left",
    verticalAlign: "top",
  },
  line: {
    ...typographyStyles.caption1,
    display: "flex",
    flexWrap: "wrap",
    gap: "0 6px",
    paddingTop: "1px",
    color: tokens.colorNeutralForeground2,
  },
});

export function Verdict({ verdict, count }: { verdict?: string | null; count?: number }) {
  const styles = useStyles();
  if (!verdict) return null;
  const intent = intentOf(verdict);
  return (
    <span className={styles.verdict} style={{ color: INTENT_COLOURS[intent] }}>
      <StatusIcon intent={intent} />
      {count === undefined ? verdict : `${verdict}: ${count}`}
    </span>
  );
}

/** The template's main answer for one location, on one line. */
export function LocationVerdict({ location }: { location: LocationResult }) {
  const { verdict, outageVerdict, topology, load, outageLoad, hosts } = location;
  const shownLoad = verdict === undefined ? outageLoad : load;
  const facts = [
    typeof shownLoad === "number" && percent(shownLoad),
    topology,
    !verdict && typeof hosts === "number" && counted(hosts, "host"),
  ];
  return (
    <span className={useStyles().line}>
      <Verdict verdict={verdict ?? outageVerdict} />
      <span>{facts.filter(Boolean).join(" · ")}</span>
    </span>
  );
}
