import { COLORS } from "../../../src/workbook/theme";

const SERIES_COLORS = [
  COLORS.navy,
  COLORS.orange,
  "#2A9D8F",
  "#8E5EA2",
  "#6FA8DC",
  "#B5443C",
  "#7F8C2B",
  "#8C6D46",
];

/** The colour of a chart's nth series, from 0. */
export const seriesColor = (index: number) => SERIES_COLORS[index] ?? COLORS.grey;
