import stringWidth from "string-width";

/** Lines up rows of cells for a terminal. A column is flush left unless `isFlushRight` says so. */
export function textTable(rows: string[][], isFlushRight: boolean[] = []): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, stringWidth(row[column] ?? "")), 0),
  );
  const padded = (cell: string, column: number) => {
    const gap = " ".repeat(Math.max(0, (widths[column] ?? 0) - stringWidth(cell)));
    return isFlushRight[column] ? gap + cell : cell + gap;
  };
  return rows.map((row) => row.map(padded).join("  ").trimEnd()).join("\n");
}
