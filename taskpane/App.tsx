import {
  makeStyles,
  mergeClasses,
  Tab,
  TabList,
  tokens,
  typographyStyles,
} from "@fluentui/react-components";
import { lazy, useState } from "react";
import type { Site } from "../src/inputs/site";
import { merge } from "./draft/merge";
import type { ExcelPort, WorkbookStatus } from "./excel/port";
import { cellOf } from "./locations/LocationGrid";
import { WIDE } from "./ui/layout";
import { Lazy } from "./ui/Lazy";
import { Footer } from "./wizard/Footer";
import { StepPage } from "./wizard/StepPage";
import { useBuild } from "./wizard/use-build";
import { useIncoming } from "./wizard/use-incoming";
import { useWizard } from "./wizard/use-wizard";

const ShareTab = lazy(async () => ({ default: (await import("./share/ShareTab")).ShareTab }));
const FunctionsTab = lazy(async () => ({
  default: (await import("./functions-tab/FunctionsTab")).FunctionsTab,
}));
const ImportPanel = lazy(async () => ({
  default: (await import("./import/ImportPanel")).ImportPanel,
}));

const TABS = ["Wizard", "Share", "Functions"] as const;

const useStyles = makeStyles({
  // Only the footer keeps its place: a pane may be no more than 378 px high.
  app: { display: "flex", flexDirection: "column", height: "100vh", overflowWrap: "anywhere" },
  scroller: { flexGrow: 1, minHeight: 0, overflowY: "auto", scrollPadding: "32px 0 64px" },
  gutters: { padding: "0 max(12px, 50% - 540px)" },
  header: {
    display: "flex",
    alignItems: "center",
    gap: "24px",
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
  },
  brand: { ...typographyStyles.subtitle2, display: "none", [WIDE]: { display: "block" } },
  tabs: { marginLeft: "-8px", paddingTop: "2px" },
  main: { paddingTop: "8px", paddingBottom: "16px" },
  narrow: { maxWidth: "640px" },
  footer: {
    display: "grid",
    gap: "6px",
    paddingTop: "6px",
    paddingBottom: "8px",
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
    backgroundColor: tokens.colorNeutralBackground2,
  },
});

export function App({ port, opened }: { port?: ExcelPort; opened: WorkbookStatus }) {
  const styles = useStyles();
  const wizard = useWizard(port, opened);
  const { build, progress } = useBuild(wizard);
  const [tab, setTab] = useState<(typeof TABS)[number]>("Wizard");
  const [importing, setImporting] = useState<{ incoming?: File | string }>();
  const { site, draft, step, dispatch } = wizard;
  const showsWizard = tab === "Wizard" && !importing;

  useIncoming((incoming, target) => {
    if (progress) return;
    const fillsGrid = typeof incoming === "string" && showsWizard && step === "locations";
    if (!fillsGrid) return setImporting({ incoming });
    import("./locations/paste")
      .then(({ pasteAction }) => pasteAction(incoming, draft, cellOf(target)))
      .then((action) => (action ? dispatch(action) : setImporting({ incoming })))
      .catch(() => setImporting({ incoming })); // which says what is wrong
  });

  function applyImport(imported: Site) {
    // The merge keeps what was typed wrongly elsewhere, which `site` cannot hold.
    dispatch({ type: "replace", change: (now) => merge(site, imported, now), text: "Imported." });
    setTab("Wizard");
  }

  function page() {
    const onImport = () => setImporting({});
    if (importing) {
      return (
        <ImportPanel
          site={site}
          incoming={importing.incoming}
          readSelection={port && (async () => (await port.readSelection()).rows)}
          onApply={applyImport}
          onClose={() => setImporting(undefined)}
        />
      );
    }
    if (tab === "Share") return <ShareTab wizard={wizard} onImport={onImport} />;
    if (tab === "Functions") return <FunctionsTab port={port} />;
    return <StepPage wizard={wizard} onImport={onImport} />;
  }

  const view = importing ? "Import" : tab;
  return (
    <div className={styles.app}>
      <div key={view === "Import" ? view : "tabs"} className={styles.scroller} inert={!!progress}>
        <header className={mergeClasses(styles.gutters, styles.header)}>
          <span className={styles.brand}>CTX Sizer</span>
          <TabList size="small" className={styles.tabs} selectedValue={tab}>
            {TABS.map((name) => (
              <Tab
                key={name}
                value={name}
                onClick={() => {
                  setTab(name);
                  setImporting(undefined);
                }}
              >
                {name}
              </Tab>
            ))}
          </TabList>
        </header>
        <main className={mergeClasses(styles.gutters, styles.main, !showsWizard && styles.narrow)}>
          <Lazy key={view}>{page()}</Lazy>
        </main>
      </div>
      {showsWizard && (
        <footer className={mergeClasses(styles.gutters, styles.footer)}>
          <Footer wizard={wizard} progress={progress} onBuild={() => void build()} />
        </footer>
      )}
    </div>
  );
}
