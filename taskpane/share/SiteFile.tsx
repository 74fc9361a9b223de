import { Button, Textarea } from "@fluentui/react-components";
import { ArrowDownload20Regular } from "@fluentui/react-icons/svg/arrow-download";
import { ArrowImport20Regular } from "@fluentui/react-icons/svg/arrow-import";
import { Copy20Regular } from "@fluentui/react-icons/svg/copy";
import { useState } from "react";
import { writeDefaultsFile, writeSiteFile } from "../../src/site/site-file";
import { Choices, type Choice } from "../ui/Choices";
import { copyText } from "../ui/copy";
import { Fold } from "../ui/Fold";
import { useLayout } from "../ui/layout";
import { Message } from "../ui/Message";
import { succeeded, useTask } from "../ui/use-task";
import { validSite, type StepProps } from "../state/use-wizard";
import { download, fileName } from "../ui/download";

type Scope = "site" | "defaults";

const SCOPES: Choice<Scope>[] = [
  {
    value: "site",
    title: "Whole site",
    detail: "Every input, with locations, customer and notes.",
  },
  {
    value: "defaults",
    title: "Firm's defaults",
    detail: "Assumptions, groups, hosts and prices. Nothing about this customer.",
  },
];

export function SiteFile({ wizard, onOpen }: Omit<StepProps, "onBuild">) {
  const layout = useLayout();
  const [scope, setScope] = useState<Scope>("site");
  const { run, outcome } = useTask();
  const text = () =>
    scope === "site"
      ? writeSiteFile(validSite(wizard), wizard.template)
      : writeDefaultsFile(validSite(wizard));

  const save = () => {
    const words = scope === "site" ? [wizard.site.inputs.customer, "site"] : ["firm defaults"];
    const file = new File([text()], fileName(words, "json"), { type: "application/json" });
    download(file);
    return succeeded(`Downloaded ${file.name}. If none arrived, as in Excel for Mac, use Copy.`);
  };
  const copy = async () => {
    if (await copyText(text()))
      return succeeded("Copied. Paste it into a file, or into any wizard.");
    throw new Error("The clipboard is closed to this pane. Copy the text below by hand.");
  };

  return (
    <section className={layout.stack}>
      <div>
        <h2 className={layout.heading}>Site file</h2>
        <p className={layout.note}>The inputs as text, for a colleague or the command line.</p>
      </div>
      <Choices label="Contents" choices={SCOPES} chosen={scope} onChoose={setScope} />
      <div className={layout.row}>
        <Button size="small" icon={<ArrowDownload20Regular />} onClick={() => run(save)}>
          Save
        </Button>
        <Button size="small" icon={<Copy20Regular />} onClick={() => run(copy)}>
          Copy
        </Button>
        <Button
          size="small"
          icon={<ArrowImport20Regular />}
          onClick={() => onOpen({ kind: "import" })}
        >
          Load
        </Button>
      </div>
      {outcome && <Message intent={outcome.intent}>{outcome.text}</Message>}
      {wizard.invalid.length === 0 && (
        <Fold small title="Show the text">
          <Textarea
            aria-label="Site file text"
            size="small"
            readOnly
            rows={8}
            value={text()}
            onFocus={({ target }) => target.select()}
          />
        </Fold>
      )}
    </section>
  );
}
