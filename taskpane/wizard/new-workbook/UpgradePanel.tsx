import { useEffect, useState } from "react";
import type { SavedWorkbook } from "../../../src/import/saved-site/workbook";
import type { SizingResult } from "../../../workbook-templates/source/sizing-result";
import { compareWithSaved, type SavedResults } from "../../../sizing/upgrade";
import { omissionsOf } from "../../excel/omissions";
import type { Wizard } from "../../state/use-wizard";
import { hasChanges } from "../../state/wizard-state";
import { ChangeTable } from "../../ui/ChangeList";
import { messageOf } from "../../ui/format";
import { useLayout } from "../../ui/layout";
import { Message } from "../../ui/Message";
import { AnswerCard } from "../answers/AnswerCard";
import { NewerDefaults } from "./NewerDefaults";
import { NewWorkbook } from "./NewWorkbook";

interface UpgradePanelProps {
  wizard: Wizard;
  /** A workbook that was loaded as a file. Without one, the open workbook is upgraded. */
  file?: SavedWorkbook;
  onClose: () => void;
}

/** Shows what today's rules change, and then builds the same inputs as a new workbook. */
export function UpgradePanel({ wizard, file, onClose }: UpgradePanelProps) {
  const { template, workbook } = wizard;
  const layout = useLayout();
  const { results, error } = useSavedResults(wizard, file);
  const format = file?.format ?? (workbook.kind === "sizing" ? workbook.saved.format : undefined);
  const staysBehind = file
    ? leftInFile(file)
    : workbook.kind === "sizing"
      ? omissionsOf(workbook)
      : [];
  return (
    <NewWorkbook {...{ wizard, template, staysBehind, onClose }} title="Upgrade">
      <p className={layout.note}>
        {file && "The rules have changed since that workbook was built. "}
        An upgrade is a new workbook with the same inputs and today’s rules. The old one stays as it
        is.
        {!file &&
          hasChanges(wizard) &&
          " The new one includes the changes that you have not applied."}
      </p>
      {error && <Message intent="error">The old figures could not be read. {error}</Message>}
      {results && (
        <AnswerCard wizard={wizard}>
          {({ result }) => <ChangedFigures saved={results} result={result} />}
        </AnswerCard>
      )}
      {format !== undefined && <NewerDefaults wizard={wizard} format={format} />}
    </NewWorkbook>
  );
}

/** What a loaded workbook holds besides its inputs, and a new one will not. */
function leftInFile({ addedSheets, commentedCells, formulaCells }: SavedWorkbook): string[] {
  const lists = {
    "your own sheets:": addedSheets,
    "the notes and comments on": commentedCells,
    "the formulas, but not the values, in": formulaCells,
  };
  return [
    ...Object.entries(lists).flatMap(([noun, items]) =>
      items.length > 0 ? [`${noun} ${items.join(", ")}`] : [],
    ),
    "anything else that you typed outside the input cells, and changes to our formulas",
  ];
}

function useSavedResults({ port, workbook }: Wizard, file?: SavedWorkbook) {
  const [read, setRead] = useState<{ results?: SavedResults; error?: string }>({});
  useEffect(() => {
    if (file) return;
    port?.readSavedResults().then(
      (results) => setRead({ results }),
      (error: unknown) => setRead({ error: messageOf(error) }),
    );
  }, [port, workbook, file]);
  return file ? { results: file.values } : read;
}

function ChangedFigures({ saved, result }: { saved: SavedResults; result: SizingResult }) {
  const layout = useLayout();
  const { changes, savedCount } = compareWithSaved(saved, result);
  if (savedCount === 0) {
    return <p className={layout.note}>The old workbook holds no results to compare with.</p>;
  }
  if (changes.length === 0) {
    return <p className={layout.note}>The totals, loads and verdicts stay the same.</p>;
  }
  return (
    <div>
      <h2 className={layout.heading}>Figures that change</h2>
      <ChangeTable
        label="Figures that change"
        header={["Figure", "Old", "New"]}
        changes={changes.map(({ location, label, ...figures }) => ({
          label: location === undefined ? label : `${location}: ${label}`,
          ...figures,
        }))}
      />
    </div>
  );
}
