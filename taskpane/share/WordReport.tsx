import { Button, Checkbox, ProgressBar } from "@fluentui/react-components";
import { proxy } from "comlink";
import { useRef, useState } from "react";
import { currentFirst, lineUp } from "../../sizing/options/line-up";
import { createEngineWorker } from "../state/engine/engine";
import type { Wizard } from "../state/use-wizard";
import { download, fileName } from "../ui/download";
import { useLayout } from "../ui/layout";
import { Message } from "../ui/Message";
import { useTask } from "../ui/use-task";
import { handOverSource } from "./hand-over-source";
import { LogoPicker, type NamedLogo } from "./LogoPicker";

const DOCX = "application/vnd.openxmlformats-officedocument.wordprocessingml.document";

export function WordReport({ wizard }: { wizard: Wizard }) {
  const { port } = wizard;
  const layout = useLayout();
  const [logo, setLogo] = useState<NamedLogo>();
  const [includesOptions, setIncludesOptions] = useState(false);
  const [done, setDone] = useState(0);
  const cancel = useRef(() => {});
  const { run, busy, outcome } = useTask();

  async function create() {
    setDone(0);
    const cancelled = new Promise<void>((resolve) => (cancel.current = resolve));
    const { template, site, options, departures } = handOverSource(wizard, await port?.open());
    const { designs, problems } = lineUp(includesOptions ? options : [], { template, site });
    // The likely range takes seconds, so it gets a worker that the wizard does not wait for.
    const worker = createEngineWorker();
    const report = await Promise.race([
      worker.run((jobs) => jobs.report(currentFirst(designs), logo, proxy(setDone))),
      cancelled,
    ]).finally(() => worker.stop());
    if (!report) return undefined;

    const name = fileName([site.inputs.customer, "report"], "docx");
    download(new File([report.bytes], name, { type: DOCX }));
    const warnings = [
      ...(departures.length > 0 ? [`It is made without ${departures.join("; ")}.`] : []),
      ...problems,
      ...report.warnings,
    ];
    const elsewhere =
      "If none arrived, as on a Mac, take the site file to the wizard in a browser.";
    return {
      intent: warnings.length > 0 ? "warning" : "success",
      text: [`Downloaded ${name}.`, ...(port ? [elsewhere] : []), ...warnings].join(" "),
    } as const;
  }

  return (
    <section className={layout.stack}>
      <div>
        <h2 className={layout.heading}>Word report</h2>
        <p className={layout.note}>
          For whoever approves the budget: what to buy, what it costs and what could go wrong. It
          leaves out notes and the names of imported files.
        </p>
      </div>
      <LogoPicker logo={logo} onChange={setLogo} />
      {wizard.options.length > 0 && (
        <Checkbox
          label="Compare the options in the report"
          checked={includesOptions}
          onChange={(_, { checked }) => setIncludesOptions(checked === true)}
        />
      )}
      <div className={layout.row}>
        <Button appearance="primary" disabledFocusable={busy} onClick={() => run(create)}>
          {busy ? "Writing…" : "Word report"}
        </Button>
        {busy && <Button onClick={() => cancel.current()}>Cancel</Button>}
      </div>
      {busy && <ProgressBar aria-label="Progress" value={done || undefined} />}
      {outcome && <Message intent={outcome.intent}>{outcome.text}</Message>}
    </section>
  );
}
