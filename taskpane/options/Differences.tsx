import type { Comparison } from "../../sizing/options/comparison";
import { Fold } from "../ui/Fold";
import { Terms } from "../ui/Terms";

const MAX_UNFOLDED = 6;

export function Differences({ comparison: { designs, differences } }: { comparison: Comparison }) {
  const names = designs.map(({ name }) => name);
  if (differences.length === 0) return <p>Their inputs do not differ.</p>;
  return (
    <Fold
      title={`What differs (${differences.length})`}
      startsOpen={differences.length <= MAX_UNFOLDED}
    >
      <Terms
        terms={differences.flatMap(({ label, values }) =>
          linesOf(names, values).map((line) => [label, line] as const),
        )}
      />
    </Fold>
  );
}

/** A line for each design, except that those with the commonest value share the last. */
function linesOf(names: string[], values: string[]): string[] {
  const countOf = (value?: string) => values.filter((other) => other === value).length;
  const [commonest] = [...values].sort((a, b) => countOf(b) - countOf(a));
  const lines = names.map((name, index) => `${name}: ${values[index]}`);
  if (countOf(commonest) < 2) return lines;
  return [...lines.filter((_, index) => values[index] !== commonest), `The others: ${commonest}`];
}
