/** Charts and diagrams as Word's own, which stay editable there. */

import { Paragraph, TextRun } from "docx";
import { ChartRun } from "docx/charts";
import { ShapeCanvasRun, type IShapeCanvasChildOptions } from "docx/shapes";
import stringWidth from "string-width";
import type { Chart, Diagram, DiagramBox } from "../model";
import { sum } from "../wording";
import { GREY, NAVY, RULE, TEXT_WIDTH_PX, WASH } from "./styles";

const CHART_HEIGHT = 235;
const BAR_GROUP_HEIGHT = 46;

export function chartOf({ title, shape, valueTitle, categories, series }: Chart): ChartRun {
  const shared = {
    categories,
    series,
    gapWidth: 60,
    valueAxis: { title: valueTitle, numberFormat: "#,##0", minimum: 0 },
    chartArea: { border: "none" },
    altText: { name: title },
  } as const;
  const sized = (height: number) => ({ transformation: { width: TEXT_WIDTH_PX, height } });
  return shape === "bars"
    ? new ChartRun({
        ...shared,
        ...sized(50 + BAR_GROUP_HEIGHT * categories.length),
        type: "bar",
        categoryAxis: { reverseOrder: true },
        valueAxis: { minimum: 0, visible: false, gridlines: false },
        dataLabels: { value: true, numberFormat: "#,##0" },
        legend: series.length > 1 ? undefined : false,
      })
    : new ChartRun({
        ...shared,
        ...sized(CHART_HEIGHT),
        type: "column",
        stacking: "stacked",
        legend: { position: "right" },
      });
}

const GAP = 34;
const MAX_BOX_WIDTH = 190;
const LINE_HEIGHT = 15;
const LETTER_WIDTH = 6.4;
const PADDING = 6;

export function diagramOf({ title, description, columns, failovers }: Diagram): ShapeCanvasRun {
  const width = Math.min(MAX_BOX_WIDTH, (TEXT_WIDTH_PX - 8 + GAP) / columns.length - GAP);
  const linesIn = (box?: DiagramBox) =>
    sum(
      (box ? [box.title, ...box.lines] : []).map((text) =>
        Math.ceil((stringWidth(text) * LETTER_WIDTH) / (width - 2 * PADDING)),
      ),
    );
  const heightOf = (row: "dataCentre" | "served") =>
    2 * PADDING + 4 + LINE_HEIGHT * Math.max(...columns.map((column) => linesIn(column[row])));
  const tops = { dataCentre: 0, served: heightOf("dataCentre") + 22 };

  function shapeOf(
    row: keyof typeof tops,
    index: number,
    box: DiagramBox,
  ): IShapeCanvasChildOptions {
    const color = row === "dataCentre" ? "FFFFFF" : undefined;
    const line = (text: string, bold?: true) =>
      new Paragraph({ style: "DiagramText", children: [new TextRun({ text, bold, color })] });
    return {
      id: `${row}${index}`,
      type: "rectangle",
      transformation: {
        offset: { left: index * (width + GAP), top: tops[row] },
        width,
        height: heightOf(row),
      },
      fill: row === "dataCentre" ? NAVY : WASH,
      line: row === "dataCentre" ? NAVY : RULE,
      textOptions: { margins: { left: 3, right: 3, top: 2, bottom: 2 } },
      children: [line(box.title, true), ...box.lines.map((text) => line(text))],
    };
  }

  const boxes = columns.flatMap(({ dataCentre, served }, index): IShapeCanvasChildOptions[] => [
    shapeOf("dataCentre", index, dataCentre),
    ...(served
      ? [
          shapeOf("served", index, served),
          {
            type: "connector",
            from: `dataCentre${index}`,
            to: `served${index}`,
            line: GREY,
          } as const,
        ]
      : []),
  ]);
  return new ShapeCanvasRun({
    children: [...boxes, ...arrowsOf(failovers)],
    altText: { name: "Diagram", title, description },
  });
}

/** Two partners share one arrow. One that would cross a box goes over the top. */
function arrowsOf(failovers: Diagram["failovers"]): IShapeCanvasChildOptions[] {
  return failovers.flatMap(({ from, to }) => {
    const isMutual = failovers.some((other) => other.from === to && other.to === from);
    if (isMutual && from > to) return [];
    const side = Math.abs(from - to) > 1 ? "top" : undefined;
    return {
      type: "connector",
      from: { id: `dataCentre${from}`, side },
      to: { id: `dataCentre${to}`, side },
      route: side ? "elbow" : "straight",
      line: {
        color: { theme: "accent2" },
        width: 1.25,
        dash: "shortDash",
        endArrow: "triangle",
        startArrow: isMutual ? "triangle" : undefined,
      },
    };
  });
}
