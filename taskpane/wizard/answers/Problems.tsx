import { Button, Link } from "@fluentui/react-components";
import { withPrimary } from "../../state/primary";
import { placeProblem } from "../../state/problem-places";
import type { Wizard } from "../../state/use-wizard";
import { Message } from "../../ui/Message";

/** The workbook's failed checks, each with a way to the row that it names. */
export function Problems({ wizard, problems }: { wizard: Wizard; problems: string[] }) {
  return problems.map((problem) => {
    const { text, cell: place } = placeProblem(wizard.draft, problem);
    const canAdd = place?.field === "primary" && withPrimary(wizard).said.length > 0;
    const add = canAdd && (
      <Button size="small" onClick={() => wizard.dispatch({ type: "addPrimary" })}>
        Add the primary
      </Button>
    );
    return (
      <Message key={problem} intent="error" actions={add}>
        {text}{" "}
        {place && (
          <Link inline onClick={() => wizard.dispatch({ type: "showEntry", place })}>
            Correct it
          </Link>
        )}
      </Message>
    );
  });
}
