import { useState } from "react";
import { flushSync } from "react-dom";
import type { SavedSite } from "../src/import/saved-site/workbook";
import type { Site } from "../src/site/site";
import type { TemplateId } from "../workbook-templates/source/templates";
import { cellOf } from "./state/cell-ids";
import { withPrimary } from "./state/primary";
import { BrowserDraftsContext, useBrowserDrafts } from "./state/use-browser-drafts";
import { useWizard, type Panel, type WizardSetup } from "./state/use-wizard";
import { focusTitle } from "./ui/focus";
import { Frame } from "./ui/Frame";
import { Lazy, lazyPart } from "./ui/Lazy";
import { Tabs } from "./ui/Tabs";
import { Footer } from "./wizard/Footer";
import { importAction, optionsPreview, panelAfterImport } from "./wizard/imported";
import { StepPage } from "./wizard/StepPage";
import { useBuild } from "./wizard/use-build";
import { useIncoming } from "./wizard/use-incoming";

const ShareTab = lazyPart(async () => (await import("./share/ShareTab")).ShareTab);
const FunctionsTab = lazyPart(
  async () => (await import("./functions-tab/FunctionsTab")).FunctionsTab,
);
const ImportPanel = lazyPart(async () => (await import("./import/ImportPanel")).ImportPanel);
const UpgradePanel = lazyPart(
  async () => (await import("./wizard/new-workbook/UpgradePanel")).UpgradePanel,
);
const TakeOverPanel = lazyPart(
  async () => (await import("./wizard/new-workbook/TakeOverPanel")).TakeOverPanel,
);

const TABS = ["Wizard", "Share", "Functions"] as const;

export function App({ port, opened }: Omit<WizardSetup, "drafts">) {
  return port ? <Pane port={port} opened={opened} drafts={port.drafts} /> : <BrowserPane />;
}

/** Each draft has a wizard of its own, so that nothing passes from one to the next. */
function BrowserPane() {
  const drafts = useBrowserDrafts();
  return (
    <BrowserDraftsContext value={drafts}>
      {drafts && <Pane key={drafts.slot.name} opened={{ kind: "empty" }} drafts={drafts.slot} />}
    </BrowserDraftsContext>
  );
}

function Pane(setup: WizardSetup) {
  const wizard = useWizard(setup);
  const { build, progress } = useBuild(wizard);
  const [tab, setTab] = useState<(typeof TABS)[number]>("Wizard");
  const [panel, setPanel] = useState<Panel>();
  const { port, site, draft, template, step, dispatch } = wizard;
  const showsWizard = tab === "Wizard" && !panel;
  const stepProps = { wizard, onOpen: setPanel, onBuild };

  /** A typed list gets its primary only now, since a later row might have been it. */
  function onBuild() {
    const lacksPrimary = wizard.workbook.kind !== "sizing" && withPrimary(wizard).said.length > 0;
    if (lacksPrimary) dispatch({ type: "addPrimary", text: "Check this, and then try again." });
    else void build();
  }

  useIncoming((incoming, target) => {
    if (progress) return;
    function openImport() {
      focusTitle(); // Leaving a box stores its rename.
      setPanel({ kind: "import", incoming });
    }
    const cell = cellOf(target);
    const fillsTable =
      typeof incoming === "string" &&
      showsWizard &&
      (cell || step === "locations" || step === "prices");
    if (!fillsTable) return openImport();
    import("./wizard/paste/paste-action")
      .then(({ pasteAction }) => pasteAction(incoming, { template, draft, cell, step }))
      .then((action) => (action ? dispatch(action) : openImport()))
      .catch(openImport); // which says what is wrong
  });

  function applyImport(imported: Site, saved?: SavedSite, wanted?: TemplateId) {
    dispatch(importAction(wizard, imported, saved, wanted));
    setTab("Wizard");
    void panelAfterImport(wizard, saved, wanted).then((next) => next && setPanel(next));
  }

  function closePanel() {
    flushSync(() => setPanel(undefined));
    document.querySelector("h1")?.focus();
  }

  function selectTab(name: typeof tab) {
    setTab(name);
    setPanel(undefined);
  }

  function page() {
    switch (panel?.kind) {
      case "import":
        return (
          <ImportPanel
            site={site}
            template={template}
            incoming={panel.incoming}
            readSelection={port && (async () => (await port.readSelection()).rows)}
            aboutOptions={(saved) => optionsPreview(wizard, saved)}
            onApply={applyImport}
            onClose={closePanel}
          />
        );
      case "upgrade":
        return <UpgradePanel wizard={wizard} file={panel.file} onClose={closePanel} />;
      case "takeOver":
        return <TakeOverPanel wizard={wizard} wanted={panel.template} onClose={closePanel} />;
      case undefined:
        if (tab === "Share") return <ShareTab {...stepProps} />;
        return tab === "Functions" ? <FunctionsTab port={port} /> : <StepPage {...stepProps} />;
    }
  }

  return (
    <Frame
      tabs={<Tabs names={TABS} selected={tab} onSelect={selectTab} />}
      locked={!!progress}
      footer={showsWizard && <Footer {...stepProps} progress={progress} />}
    >
      <Lazy key={panel?.kind ?? tab}>{page()}</Lazy>
    </Frame>
  );
}
