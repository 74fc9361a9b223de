import { Button, Field, mergeClasses, ProgressBar } from "@fluentui/react-components";
import { useState } from "react";
import type { Answers, Question } from "../../src/import/common/interview";
import type { SavedSite } from "../../src/import/saved-site/workbook";
import type { Site } from "../../src/site/site";
import { templateFields } from "../../workbook-templates/source/template-fields";
import { TEMPLATES, type TemplateId } from "../../workbook-templates/source/templates";
import { ChangeList } from "../ui/ChangeList";
import { Fold } from "../ui/Fold";
import { capitalised } from "../ui/format";
import { useLayout } from "../ui/layout";
import { Message } from "../ui/Message";
import { FactsTable } from "./FactsTable";
import { FillSummary } from "./FillSummary";
import { QuestionField } from "./QuestionField";
import type { Given } from "./given";
import { usePreview } from "./use-preview";

/**
 * `saved` is the whole reading of a site file or of one of our workbooks. `wanted` is the template
 * that the user agreed to switch to.
 */
export type OnApply = (site: Site, saved?: SavedSite, wanted?: TemplateId) => void;

interface ImportReviewProps {
  given: Given;
  site: Site;
  template: TemplateId;
  /** What loading a saved site would do to the kept options, in sentences. */
  aboutOptions: (saved: SavedSite) => string[];
  onApply: OnApply;
  onBack: () => void;
  onClose: () => void;
}

/** One file, from reading it to the user's confirmation. Nothing changes before that. */
export function ImportReview(props: ImportReviewProps) {
  const { given, site, template, aboutOptions, onApply, onBack, onClose } = props;
  const layout = useLayout();
  const [answers, setAnswers] = useState<Answers>({});
  const { preview, isBusy, progress } = usePreview(given, {
    site,
    answers,
    template: { title: TEMPLATES[template].title, ...templateFields(template) },
  });
  const { readQuestions = [], fillQuestions = [], facts, fill, warnings, problem } = preview ?? {};
  const optionNotes = fill && preview?.saved ? aboutOptions(preview.saved) : [];

  function answer({ id, resetsLaterAnswers }: Question, value: string) {
    const ids = [...readQuestions, ...fillQuestions].map((question) => question.id);
    const earlier = ids.slice(0, ids.indexOf(id));
    const kept = Object.entries(answers).filter(
      ([other]) => !resetsLaterAnswers || earlier.includes(other),
    );
    setAnswers({ ...Object.fromEntries(kept), [id]: value });
  }
  const fieldFor = (question: Question) => (
    <QuestionField
      key={question.id}
      question={question}
      given={answers[question.id]}
      onAnswer={(value) => answer(question, value)}
    />
  );

  return (
    <>
      <div>
        <h2 className={layout.heading}>{facts?.title ?? nameOf(given)}</h2>
        <p role="status" className={layout.note}>
          {facts && `${"content" in given ? nameOf(given) : facts.file}: ${facts.summary}`}
        </p>
      </div>
      {isBusy && (!preview || (progress > 0 && progress < 0.98)) && (
        <Field hint="Reading…">
          <ProgressBar aria-label="Reading" value={progress || undefined} />
        </Field>
      )}
      {facts && <FactsTable facts={facts} />}
      {readQuestions.length > 0 && (
        <Fold small title="How the file is read" staysOpen={!facts}>
          {readQuestions.map(fieldFor)}
        </Fold>
      )}
      {fillQuestions.map(fieldFor)}
      {problem && <Message intent="error">{capitalised(problem)}. Nothing was changed.</Message>}
      {fill && (fill.changes.length > 0 || fill.notes.length > 0) && (
        <div className={mergeClasses(layout.stack, isBusy && layout.stale)}>
          <FillSummary fill={fill} />
          {preview?.saved && (preview.saved.isDefaults || site.locations.length > 0) && (
            <ChangeList before={site} after={fill.site} />
          )}
        </div>
      )}
      {optionNotes.length > 0 && <Message intent="info">{optionNotes.join(" ")}</Message>}
      {warnings && warnings.length > 0 && (
        <Message intent="warning">
          <div className={layout.stack}>
            {warnings.map((warning) => (
              <p key={warning}>{warning}</p>
            ))}
          </div>
        </Message>
      )}
      <div className={layout.row}>
        <Button
          appearance="primary"
          style={NARROW}
          disabledFocusable={isBusy || !fill}
          onClick={() =>
            fill && onApply(fill.site, preview?.saved, fill.wantsDesign ? "site-design" : undefined)
          }
        >
          Apply
        </Button>
        <Button style={NARROW} onClick={onBack}>
          Back
        </Button>
        <Button style={NARROW} onClick={onClose}>
          Cancel
        </Button>
      </div>
    </>
  );
}

/** Three buttons fit on one line of the narrowest pane. */
const NARROW = { minWidth: 0 };

const nameOf = (given: Given) =>
  "content" in given ? capitalised(given.name) : (given.files[0]?.name ?? "");
