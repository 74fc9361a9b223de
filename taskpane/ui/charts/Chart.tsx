import { makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import { lazy, Suspense, useContext } from "react";
import { Fold } from "../Fold";
import { rounded } from "../format";
import { Table } from "../Table";
import { ThemeContext } from "../theme";
import { barNames, type ChartSpec, type Series } from "./chart-spec";
import { toneColour } from "./tones";

const Plot = lazy(async () => ({ default: (await import("./Plot")).Plot }));

const useStyles = makeStyles({
  figure: { display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: "6px" },
  title: typographyStyles.body1Strong,
  plot: { position: "relative", overflow: "hidden" },
  small: { ...typographyStyles.caption1, color: tokens.colorNeutralForeground2 },
  legend: { display: "flex", flexWrap: "wrap", gap: "2px 12px", listStyleType: "none" },
  key: { display: "flex", alignItems: "center", gap: "4px", "& svg": { flexShrink: 0 } },
});

const PLOT_HEIGHT = "clamp(200px, 24vw, 280px)";
const AXIS_HEIGHT = 48;
const BAR_ROW_HEIGHT = 26;

/** A titled chart with its legend and its text alternative. chart.js loads when one is shown. */
export function Chart({ spec }: { spec: ChartSpec }) {
  const styles = useStyles();
  const series = spec.series.filter(({ points }) => points.some(({ y }) => y !== null));
  const bars = barNames(spec).length;
  return (
    <figure className={styles.figure}>
      <figcaption className={styles.title}>{spec.title}</figcaption>
      <div
        className={styles.plot}
        style={{ height: bars ? AXIS_HEIGHT + bars * BAR_ROW_HEIGHT : PLOT_HEIGHT }}
      >
        <Suspense>
          <Plot spec={spec} />
        </Suspense>
      </div>
      <ul className={styles.legend} aria-label="Legend">
        {series.map((each) => (
          <li key={each.name} className={styles.key}>
            <Swatch {...each} />
            <span className={styles.small}>{each.name}</span>
          </li>
        ))}
      </ul>
      <p className={styles.small}>{spec.summary}</p>
      <Fold small title="Chart as a table">
        <Table
          label={spec.title}
          header={["Series", spec.xTitle, spec.yTitle]}
          rows={series.flatMap(tableRows)}
        />
      </Fold>
    </figure>
  );
}

const MOST_LINE_ROWS = 6;

function tableRows({ name, look, points }: Series): string[][] {
  const drawn = points.filter(({ y }) => y !== null);
  const isLine = look === "line" || look === "dashed";
  const stride = isLine ? Math.ceil(drawn.length / MOST_LINE_ROWS) : 1;
  return drawn
    .filter((_, index) => index % stride === 0 || index === drawn.length - 1)
    .map(({ x, y, from, label }) => [
      label ?? name,
      look === "limit" ? "any" : typeof x === "string" ? x : rounded(x),
      from === undefined ? rounded(y) : `${rounded(from)} to ${rounded(y)}`,
    ]);
}

function Swatch({ look, tone }: Series) {
  const { theme, forced } = useContext(ThemeContext);
  const colour = forced ? "CanvasText" : toneColour(theme, tone);
  const fill = forced && tone === "muted" ? "none" : colour;
  const shape = {
    line: <path d="M0 6h16" strokeWidth="2" />,
    dashed: <path d="M0 6h16" strokeWidth="2" strokeDasharray="4 2" />,
    limit: <path d="M0 6h16" strokeWidth="1.5" strokeDasharray="1.5 2" />,
    dots: <circle cx="8" cy="6" r="3" />,
    markers: <path d="M8 2l4 4-4 4-4-4z" />,
    bars: <rect x="3" y="2" width="10" height="8" />,
    spans: <rect x="1" y="2" width="14" height="8" />,
  }[look];
  return (
    <svg width="16" height="12" stroke={colour} fill={fill} aria-hidden>
      {shape}
    </svg>
  );
}
