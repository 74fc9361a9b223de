import { Button, Link } from "@fluentui/react-components";
import { Eraser20Regular } from "@fluentui/react-icons/svg/eraser";
import { Lightbulb20Regular } from "@fluentui/react-icons/svg/lightbulb";
import { exampleDesign } from "../../../src/site/example-design";
import { exampleManufacturer } from "../../../src/site/example-manufacturer";
import { exampleSite } from "../../../src/site/example-site";
import { newSite, type Site } from "../../../src/site/site";
import { nameOf, newDraft, sameDraft, usedRows } from "../../state/draft";
import { usesTable } from "../../state/steps";
import type { Wizard } from "../../state/use-wizard";
import { useLayout } from "../../ui/layout";

interface Example {
  name: string;
  about: string;
  site: Site;
}

const DESIGNS: Example[] = [
  {
    name: "hospital",
    about: "two data centres that fail over to each other",
    site: exampleDesign(),
  },
  {
    name: "manufacturer",
    about: "growth, owned hosts and a cloud location",
    site: exampleManufacturer(),
  },
];
const LISTS: Example[] = [{ name: "list", about: "six locations", site: exampleSite() }];

/** Loads the first example, and then offers the others beside it. */
export function ExampleButton({ wizard }: { wizard: Wizard }) {
  const { template, draft, options, dispatch } = wizard;
  const layout = useLayout();
  const examples = usesTable(template, "groups") ? DESIGNS : LISTS;
  const names = usedRows(draft, "locations").map(nameOf).join();
  const loaded = examples.find(
    ({ site }) => site.locations.map(({ name }) => name).join() === names,
  );
  const next = examples.find((example) => example !== loaded);

  function loadNext() {
    if (!next) return;
    const { site } = next;
    const text = `The example is loaded.${site.inputs.currency ? " Its prices are made up." : ""}`;
    dispatch({ type: "startOver", site, text });
  }
  const clear = () => dispatch({ type: "startOver", site: newSite(), text: "Cleared." });
  return (
    <>
      <Button
        size="small"
        icon={loaded ? <Eraser20Regular /> : <Lightbulb20Regular />}
        onClick={loaded ? clear : loadNext}
      >
        {loaded ? "Clear example" : "Load example"}
      </Button>
      {!loaded && (options.length > 0 || !sameDraft(draft, newDraft())) && (
        <Button
          size="small"
          icon={<Eraser20Regular />}
          aria-label="Clear everything"
          title="Clear everything"
          onClick={clear}
        />
      )}
      {loaded && next && (
        <p className={layout.note} style={{ flexBasis: "100%" }}>
          This is the {loaded.name}.{" "}
          <Link inline onClick={loadNext}>
            Load the {next.name}
          </Link>{" "}
          for {next.about}.
        </p>
      )}
    </>
  );
}
