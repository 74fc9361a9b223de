import { useState } from "react";
import { changeTemplate } from "../../../sizing/change-template";
import { TEMPLATE_IDS, type TemplateId } from "../../../workbook-templates/source/templates";
import { omissionsOf } from "../../excel/omissions";
import type { Wizard } from "../../state/use-wizard";
import { useLayout } from "../../ui/layout";
import { Message } from "../../ui/Message";
import { TemplateChoices } from "../fields/TemplateChoices";
import { NewWorkbook } from "./NewWorkbook";

interface TakeOverPanelProps {
  wizard: Wizard;
  /** The template to offer first. */
  wanted?: TemplateId;
  onClose: () => void;
}

/** Takes the site of a built workbook over into a new one, with another template. */
export function TakeOverPanel({ wizard, wanted, onClose }: TakeOverPanelProps) {
  const others = TEMPLATE_IDS.filter((id) => id !== wizard.template);
  const [template, setTemplate] = useState(wanted ?? others[0] ?? wizard.template);
  const staysBehind = wizard.workbook.kind === "sizing" ? omissionsOf(wizard.workbook) : [];
  // An import that asks for a template has already filled in the site for it.
  const from = template === wanted ? wanted : wizard.template;
  const { site, said } = changeTemplate(wizard.site, from, template);
  return (
    <NewWorkbook {...{ wizard, template, site, staysBehind, onClose }} title="Ask another question">
      <p className={useLayout().note}>
        A new workbook takes over the inputs in the pane. This one stays as it is.
      </p>
      <TemplateChoices site={site} offered={others} chosen={template} onChoose={setTemplate} />
      {said && <Message intent="info">{said}</Message>}
    </NewWorkbook>
  );
}
