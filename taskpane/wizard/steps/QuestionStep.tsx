import { Link } from "@fluentui/react-components";
import { TEMPLATE_IDS } from "../../../workbook-templates/source/templates";
import type { StepProps } from "../../state/use-wizard";
import { useLayout } from "../../ui/layout";
import { InputSettings } from "../fields/InputSettings";
import { TemplateChoices } from "../fields/TemplateChoices";
import { SavedDrafts } from "../SavedDrafts";
import { ExampleButton } from "./ExampleButton";
import { ImportButton } from "./ImportButton";

export function QuestionStep({ wizard, onOpen }: StepProps) {
  const { template, site, workbook, dispatch } = wizard;
  const layout = useLayout();
  const isBuilt = workbook.kind === "sizing";
  return (
    <>
      <div className={layout.stack}>
        <div className={layout.row}>
          <ImportButton onOpen={onOpen} />
          <ExampleButton wizard={wizard} />
        </div>
        {site.locations.length === 0 && (
          <p className={layout.note}>
            To start, <b>paste a list</b> of locations, users and RTTs here, or drop a file.
          </p>
        )}
        <SavedDrafts wizard={wizard} />
        <TemplateChoices
          site={site}
          offered={isBuilt ? [template] : TEMPLATE_IDS}
          chosen={template}
          onChoose={(chosen) => dispatch({ type: "chooseTemplate", template: chosen })}
        />
        {isBuilt && (
          <p className={layout.note}>
            A workbook keeps its question.{" "}
            <Link inline onClick={() => onOpen({ kind: "takeOver" })}>
              Ask another in a new workbook
            </Link>
          </p>
        )}
      </div>
      <section className={layout.stack}>
        <div>
          <h2 className={layout.heading}>For the first page</h2>
          <p className={layout.note}>All optional, and printed as typed.</p>
        </div>
        <InputSettings wizard={wizard} step="customer" />
      </section>
    </>
  );
}
