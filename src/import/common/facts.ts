/** All that was read from a file, as one table of unrounded figures. */
export interface Facts {
  summary: string;
  header: string[];
  /** The first cell of a row names it. */
  rows: (string | number | null)[][];
  /** Its cells are lists of phrases, parted by "; ", and too long to stand side by side. */
  holdsPhrases?: boolean;
}
