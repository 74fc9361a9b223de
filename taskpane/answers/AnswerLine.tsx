import { Link, makeStyles, mergeClasses, typographyStyles } from "@fluentui/react-components";
import type { SizingResult } from "../../workbook-templates/sizing-result";
import { counted, fixed, percent } from "../ui/format";
import { useLayout } from "../ui/layout";
import { StatusIcon } from "../ui/StatusIcon";
import type { Step } from "../wizard/steps";
import type { Wizard } from "../wizard/use-wizard";
import { Verdict } from "./Verdict";

const useStyles = makeStyles({
  line: {
    ...typographyStyles.caption1,
    display: "flex",
    flexWrap: "wrap",
    alignItems: "center",
    gap: "2px 8px",
    ":empty": { display: "none" },
  },
});

/** The step's answer in one line, always in view while its fields are being changed. */
export function AnswerLine({ wizard }: { wizard: Wizard }) {
  const [styles, layout] = [useStyles(), useLayout()];
  const { pending, sized } = wizard.answer;
  return (
    <div
      role="status"
      aria-label="Answer"
      aria-busy={pending}
      className={mergeClasses(styles.line, pending && sized && layout.stale)}
    >
      <Content wizard={wizard} />
    </div>
  );
}

function Content({ wizard: { invalid, answer, step, dispatch } }: { wizard: Wizard }) {
  const [place] = invalid;
  if (place) {
    return (
      <>
        <StatusIcon intent="error" />
        <span>{counted(invalid.length, "field")} to correct</span>
        <Link inline onClick={() => dispatch({ type: "showEntry", place })}>
          Show
        </Link>
      </>
    );
  }
  if (answer.error) return `No answer. ${answer.error}`;
  if (!answer.sized) return answer.pending && "Calculating…";

  const { verdicts, figures } = essence(answer.sized.result, step);
  return (
    <>
      {[...new Set(verdicts)].map((verdict) => (
        <Verdict
          key={verdict}
          verdict={verdict}
          count={verdicts.filter((each) => each === verdict).length}
        />
      ))}
      <span>{figures.filter(Boolean).join(" · ")}</span>
    </>
  );
}

function essence({ locations, totals }: SizingResult, step: Step) {
  const total = (count: number | null | undefined, noun: string) =>
    typeof count === "number" && counted(count, noun);
  const outage = locations.map(({ outageVerdict }) => outageVerdict);
  const main = locations.map(({ verdict, outageVerdict }) => verdict ?? outageVerdict);
  const [controllers, hosts] = [
    total(totals.controllers, "controller"),
    total(totals.hosts, "host"),
  ];

  const highest = (key: "load" | "outageLoad") => {
    const loads = locations.flatMap((location) => location[key] ?? []);
    return loads.length > 0 && `highest load ${percent(Math.max(...loads))}`;
  };

  switch (step) {
    case "version":
    case "logon":
      return { verdicts: main, figures: [highest("load") || highest("outageLoad") || hosts] };
    case "controllers":
      return { verdicts: outage.some(Boolean) ? outage : main, figures: [controllers] };
    case "hosts":
      return { verdicts: [], figures: [hosts, total(totals.vdas, "VDA")] };
    case "storage": {
      const { frontEndIops, backEndIops } = totals;
      const iops = `IOPS: ${fixed(frontEndIops)} front end, ${fixed(backEndIops)} back end`;
      return { verdicts: [], figures: [iops] };
    }
    default:
      return { verdicts: main, figures: [controllers, hosts] };
  }
}
