import { makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import type { LocationResult } from "../../workbook-templates/source/sizing-result";
import { statusOf } from "../../workbook-templates/source/verdicts";
import { counted, percent } from "./format";
import { INTENT_COLOURS, StatusIcon } from "./StatusIcon";
import { intentOf } from "./verdict-intent";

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

export function Verdict({ verdict, text }: { verdict?: string | null; text?: string }) {
  const styles = useStyles();
  if (!verdict) return null;
  const intent = intentOf(verdict);
  return (
    <span className={styles.verdict} style={{ color: INTENT_COLOURS[intent] }}>
      <StatusIcon intent={intent} />
      {text ?? verdict}
    </span>
  );
}

/** The template's main answer for one location, on one line. */
export function LocationVerdict({ location }: { location: LocationResult }) {
  const { verdict, outageVerdict, topology, parent, load, outageLoad, hosts } = location;
  const { latencyVerdict, failoverLatencyVerdict } = location;
  const isTooSlow = (statusOf(failoverLatencyVerdict) ?? "pass") !== "pass";
  const shownLoad = verdict === undefined ? outageLoad : load;
  const facts = [
    typeof shownLoad === "number" && percent(shownLoad),
    topology === "Office" && parent ? `Office of ${parent}` : topology,
    !verdict && typeof hosts === "number" && counted(hosts, "host"),
  ];
  return (
    <span className={useStyles().line}>
      <Verdict verdict={verdict ?? outageVerdict ?? latencyVerdict} />
      <span>{facts.filter(Boolean).join(" · ")}</span>
      {isTooSlow && (
        <Verdict
          verdict={failoverLatencyVerdict}
          text={`After a failover: ${failoverLatencyVerdict}`}
        />
      )}
    </span>
  );
}
