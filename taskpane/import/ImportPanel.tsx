import { useEffect, useRef, useState } from "react";
import type { SavedSite } from "../../src/import/saved-site/workbook";
import type { Site } from "../../src/site/site";
import type { CellValue } from "../../src/workbook/plan";
import type { TemplateId } from "../../workbook-templates/source/templates";
import { useLayout } from "../ui/layout";
import { ImportReview, type OnApply } from "./ImportReview";
import { SourcePicker } from "./SourcePicker";
import { pastedText, type Given } from "./given";

type Incoming = File | File[] | string;

interface ImportPanelProps {
  site: Site;
  template: TemplateId;
  /** Dropped files or pasted text. It is read whenever it changes. */
  incoming?: Incoming;
  /** Only inside Excel. */
  readSelection?: () => Promise<CellValue[][]>;
  aboutOptions: (saved: SavedSite) => string[];
  onApply: OnApply;
  onClose: () => void;
}

function givenOf(incoming?: Incoming): Given | undefined {
  if (incoming === undefined) return undefined;
  return typeof incoming === "string" ? pastedText(incoming) : { files: [incoming].flat() };
}

export function ImportPanel(props: ImportPanelProps) {
  const { site, template, incoming, readSelection, aboutOptions, onApply, onClose } = props;
  const layout = useLayout();
  const title = useRef<HTMLHeadingElement>(null);
  // `turn` gives each file a review of its own, with no answers left from the last.
  const [{ given, turn, seen }, setState] = useState<{
    given?: Given;
    turn: number;
    seen?: Incoming;
  }>({ given: givenOf(incoming), turn: 0, seen: incoming });
  const open = (next?: Given) => setState({ given: next, turn: turn + 1, seen: incoming });
  if (incoming !== seen) open(givenOf(incoming));
  useEffect(() => title.current?.focus(), [turn]);

  return (
    <div className={layout.sections}>
      <h1 ref={title} tabIndex={-1} className={layout.title}>
        Import
      </h1>
      {given === undefined ? (
        <SourcePicker readSelection={readSelection} onPick={open} onClose={onClose} />
      ) : (
        <ImportReview
          key={turn}
          given={given}
          site={site}
          template={template}
          aboutOptions={aboutOptions}
          onApply={(...imported) => {
            onApply(...imported);
            onClose();
          }}
          onBack={() => open()}
          onClose={onClose}
        />
      )}
    </div>
  );
}
