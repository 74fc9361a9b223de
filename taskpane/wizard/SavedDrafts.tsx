import { Button } from "@fluentui/react-components";
import { Add16Regular } from "@fluentui/react-icons/svg/add";
import { Delete16Regular } from "@fluentui/react-icons/svg/delete";
import { use, useEffect, useState } from "react";
import { TEMPLATES } from "../../workbook-templates/source/templates";
import { deleteDraft, listDrafts, type SavedDraft } from "../state/browser-drafts";
import { nameOf, usedRows } from "../state/draft";
import { BrowserDraftsContext } from "../state/use-browser-drafts";
import type { Wizard } from "../state/use-wizard";
import { focusTitle } from "../ui/focus";
import { Fold } from "../ui/Fold";
import { counted } from "../ui/format";
import { useLayout } from "../ui/layout";
import { ListRow } from "../ui/ListRow";
import { Message } from "../ui/Message";

const TAKEN = { text: "Another tab has just opened that draft." };

/** The other drafts in this browser. Opening one, or a new one, leaves the present one saved. */
export function SavedDrafts({ wizard }: { wizard: Wizard }) {
  const drafts = use(BrowserDraftsContext);
  const layout = useLayout();
  const [outcome, setOutcome] = useState<{ text: string; undo?: () => void }>();
  const others = useOtherDrafts(drafts?.slot.name, outcome);
  const hasSite = wizard.site.locations.length > 0;
  if (!drafts || (others.length === 0 && !outcome && !hasSite)) return null;

  const open = async (slot?: string) => (await drafts.open(slot)) || setOutcome({ ...TAKEN });
  async function remove(draft: SavedDraft) {
    const undo = await deleteDraft(draft.slot);
    setOutcome(undo ? { text: `Deleted the draft ${titleOf(draft)}.`, undo } : { ...TAKEN });
    focusTitle();
  }
  function undo() {
    outcome?.undo?.();
    setOutcome({ text: "The draft is back." });
    focusTitle();
  }
  const undoButton = outcome?.undo && (
    <Button size="small" onClick={undo}>
      Bring it back
    </Button>
  );
  return (
    <Fold title={others.length > 0 ? `Other drafts (${others.length})` : "Other drafts"}>
      {others.length > 0 && (
        <ul aria-label="Other drafts">
          {others.map((draft) => (
            <DraftRow
              key={draft.slot}
              draft={draft}
              onOpen={() => void open(draft.slot)}
              onDelete={() => void remove(draft)}
            />
          ))}
        </ul>
      )}
      {outcome && (
        <Message intent="info" actions={undoButton}>
          {outcome.text}
        </Message>
      )}
      <div className={layout.apart}>
        <p className={layout.note}>Every draft stays in this browser until you delete it.</p>
        <Button
          size="small"
          style={{ flexShrink: 0 }}
          icon={<Add16Regular />}
          onClick={() => void open()}
        >
          Start another
        </Button>
      </div>
    </Fold>
  );
}

/** Listed again when `cause` changes, when another tab saves, and on coming back from one. */
function useOtherDrafts(own: string | undefined, cause: unknown) {
  const [all, setAll] = useState<SavedDraft[]>([]);
  useEffect(() => {
    if (own === undefined) return;
    const listening = new AbortController();
    const list = () => void listDrafts().then(setAll);
    for (const type of ["storage", "focus"]) addEventListener(type, list, listening);
    list();
    return () => listening.abort();
  }, [own, cause]);
  return all.filter(({ slot }) => slot !== own);
}

interface DraftRowProps {
  draft: SavedDraft;
  onOpen: () => void;
  onDelete: () => void;
}

function DraftRow({ draft, onOpen, onDelete }: DraftRowProps) {
  const layout = useLayout();
  const { template, options, editedAt, isOpen } = draft;
  const title = titleOf(draft);
  const facts = [
    TEMPLATES[template].title,
    counted(usedRows(draft.draft, "locations").length, "location"),
    options.length > 0 && counted(options.length, "option"),
  ];
  const when = { dateStyle: "medium", timeStyle: "short" } as const;
  return (
    <ListRow>
      <div>
        {title}
        <p className={layout.note}>{facts.filter(Boolean).join(" · ")}</p>
        {editedAt && (
          <p className={layout.note}>{new Date(editedAt).toLocaleString("en-GB", when)}</p>
        )}
        {isOpen && <p className={layout.note}>Open in another tab</p>}
      </div>
      {!isOpen && (
        <>
          <Button
            size="small"
            style={{ minWidth: 0 }}
            aria-label={`Open ${title}`}
            onClick={onOpen}
          >
            Open
          </Button>
          <Button
            appearance="subtle"
            size="small"
            icon={<Delete16Regular />}
            title="Delete"
            aria-label={`Delete ${title}`}
            onClick={onDelete}
          />
        </>
      )}
    </ListRow>
  );
}

function titleOf({ draft }: SavedDraft): string {
  const [first] = usedRows(draft, "locations").map(nameOf).filter(Boolean);
  return String(draft.inputs.customer || (first ? `Unnamed, with ${first}` : "Unnamed"));
}
