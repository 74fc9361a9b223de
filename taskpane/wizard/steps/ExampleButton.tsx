import { Button } from "@fluentui/react-components";
import { Eraser20Regular } from "@fluentui/react-icons/svg/eraser";
import { Lightbulb20Regular } from "@fluentui/react-icons/svg/lightbulb";
import { exampleDesign } from "../../../src/site/example-design";
import { exampleSite } from "../../../src/site/example-site";
import { newSite } from "../../../src/site/site";
import { nameOf, newDraft, sameDraft, usedRows } from "../../state/draft";
import { usesTable } from "../../state/steps";
import type { Wizard } from "../../state/use-wizard";

export function ExampleButton({ wizard }: { wizard: Wizard }) {
  const { template, draft, options, dispatch } = wizard;
  const example = usesTable(template, "groups") ? exampleDesign() : exampleSite();
  const names = usedRows(draft, "locations").map(nameOf);
  const isLoaded = names.join() === example.locations.map(({ name }) => name).join();
  const text = `The example is loaded.${example.inputs.currency ? " Its prices are made up." : ""}`;
  const load = () => dispatch({ type: "startOver", site: example, text });
  const clear = () => dispatch({ type: "startOver", site: newSite(), text: "Cleared." });
  return (
    <>
      <Button
        size="small"
        icon={isLoaded ? <Eraser20Regular /> : <Lightbulb20Regular />}
        onClick={isLoaded ? clear : load}
      >
        {isLoaded ? "Clear example" : "Load example"}
      </Button>
      {!isLoaded && (options.length > 0 || !sameDraft(draft, newDraft())) && (
        <Button
          size="small"
          icon={<Eraser20Regular />}
          aria-label="Clear everything"
          title="Clear everything"
          onClick={clear}
        />
      )}
    </>
  );
}
