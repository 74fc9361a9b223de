import { mergeClasses } from "@fluentui/react-components";
import { useMemo } from "react";
import type { Comparison } from "../../sizing/options/comparison";
import { chartData, figureText } from "../../sizing/options/comparison-table";
import type { Design } from "../../sizing/options/design";
import type { KeptOption } from "../../sizing/options/kept-options";
import { Chart } from "../ui/charts/Chart";
import type { ChartSpec } from "../ui/charts/chart-spec";
import { useLayout } from "../ui/layout";
import { Message } from "../ui/Message";
import { Differences } from "./Differences";
import { FigureTables } from "./FigureTables";
import { useComparison } from "./use-comparison";

export function ComparisonView({ options, current }: { options: KeptOption[]; current?: Design }) {
  const layout = useLayout();
  const { comparison, error, pending } = useComparison(options, current);
  return (
    <section
      aria-label="Comparison"
      aria-busy={pending}
      className={mergeClasses(layout.sections, pending && layout.stale)}
    >
      {error && <Message intent="error">No comparison. {error}</Message>}
      {comparison && <Findings comparison={comparison} />}
    </section>
  );
}

function Findings({ comparison }: { comparison: Comparison }) {
  const layout = useLayout();
  const { headline, designs, notes } = comparison;
  const spec = useMemo(() => chartOf(comparison), [comparison]);
  const remarks = notes.map((note) => (
    <Message key={note} intent="info">
      {note}
    </Message>
  ));
  if (designs.length < 2) {
    return (
      <>
        <p className={layout.note}>
          Now change the design. It is compared here with what you kept.
        </p>
        {remarks}
      </>
    );
  }

  return (
    <>
      <p>{headline}</p>
      {remarks}
      <Differences comparison={comparison} />
      <FigureTables comparison={comparison} />
      {spec && <Chart spec={spec} />}
    </>
  );
}

function chartOf(comparison: Comparison): ChartSpec | undefined {
  const data = chartData(comparison);
  if (!data) return undefined;
  const { title, valueTitle, names, series } = data;
  const { name = "", values = [] } = series.at(-1) ?? {};
  const range = new Set([Math.min(...values), Math.max(...values)].map((end) => figureText(end)));
  const leftOut =
    names.length < comparison.designs.length ? " A design without this figure is not drawn." : "";
  return {
    title,
    summary: `${name}: ${[...range].join(" to ")}.${leftOut}`,
    xTitle: "Design",
    yTitle: valueTitle,
    series: series.map(({ name, values }, index) => ({
      name,
      look: "bars",
      tone: index === series.length - 1 ? "brand" : "muted",
      points: names.map((x, design) => ({ x, y: values[design] ?? null })),
    })),
  };
}
