import { Button } from "@fluentui/react-components";
import { useEffect, useRef, type ReactNode } from "react";
import type { Site } from "../../../src/site/site";
import type { TemplateId } from "../../../workbook-templates/source/templates";
import { engine } from "../../state/engine/engine";
import { rereadWorkbook, validSite, type Wizard } from "../../state/use-wizard";
import { download, workbookFile } from "../../ui/download";
import { capitalised } from "../../ui/format";
import { useLayout } from "../../ui/layout";
import { Message } from "../../ui/Message";
import { succeeded, useTask } from "../../ui/use-task";

interface NewWorkbookProps {
  wizard: Wizard;
  title: string;
  template: TemplateId;
  /** The pane's site as that template takes it, where this differs. */
  site?: Site;
  /** What the old workbook has and the new one will not, as phrases. */
  staysBehind: string[];
  onClose: () => void;
  children: ReactNode;
}

/** A page that ends in a new workbook with the pane's inputs. It never writes to the open one. */
export function NewWorkbook(props: NewWorkbookProps) {
  const { wizard, title, template, staysBehind, onClose, children } = props;
  const { port, options, dispatch } = wizard;
  const layout = useLayout();
  const { run, busy, outcome } = useTask();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  // The pane gets no event for a sheet that was copied in, or for a comment.
  useEffect(() => {
    rereadWorkbook({ port, dispatch }).catch(() => undefined); // The last reading stands.
  }, [port, dispatch]);

  async function create() {
    const site = { ...validSite(wizard), ...props.site };
    const bytes = await engine.fill(template, site, port ? "addin" : "portable", {
      keptOptions: options,
    });
    if ((await port?.createWorkbook(bytes)) === "opened") {
      return succeeded(
        "The new workbook is open. Save it there. On a Mac it may be behind this window. This one has not changed.",
      );
    }
    const file = workbookFile(bytes, template, site);
    download(file);
    const why = port ? "Excel would not open a new workbook. " : "";
    return succeeded(`${why}Downloaded ${file.name}. The old workbook has not changed.`);
  }

  return (
    <div className={layout.sections}>
      <h1 ref={heading} tabIndex={-1} className={layout.title}>
        {title}
      </h1>
      {children}
      <section className={layout.stack}>
        <h2 className={layout.heading}>What stays in the old workbook</h2>
        <ul className={layout.bullets}>
          <li>Your own formatting, charts and pictures</li>
          {staysBehind.map((phrase) => (
            <li key={phrase}>{capitalised(phrase)}</li>
          ))}
        </ul>
      </section>
      <div className={layout.row}>
        <Button appearance="primary" disabledFocusable={busy} onClick={() => run(create)}>
          {busy ? "Creating…" : port ? "Create new workbook" : "Download new workbook"}
        </Button>
        <Button onClick={onClose}>Back to the inputs</Button>
      </div>
      {outcome && <Message intent={outcome.intent}>{outcome.text}</Message>}
    </div>
  );
}
