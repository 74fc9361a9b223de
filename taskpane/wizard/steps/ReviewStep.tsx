import { Link } from "@fluentui/react-components";
import { TABLE_IDS } from "../../../src/site/input-tables";
import { originOf, type Origin } from "../../../src/site/site";
import { SITE_INPUTS } from "../../../src/site/site-inputs";
import { AdviceSections } from "../../advice/AdviceSections";
import { OptionsSection } from "../../options/OptionsSection";
import { AnswerCard } from "../answers/AnswerCard";
import { Overview } from "../answers/Overview";
import { Report } from "../answers/Report";
import { TrialButtons } from "../costs/TrialButtons";
import { errorOf, phraseOf } from "../../state/entry-text";
import { InputSettings } from "../fields/InputSettings";
import { Fold } from "../../ui/Fold";
import { useLayout } from "../../ui/layout";
import { Table } from "../../ui/Table";
import {
  askedInputs,
  FIRST_STEP,
  isOptIn,
  REVIEW_STEP,
  stepOf,
  stepsOf,
  usesTable,
} from "../../state/steps";
import type { Wizard } from "../../state/use-wizard";
import { tableLines } from "./table-origins";

export function ReviewStep({ wizard }: { wizard: Wizard }) {
  const { template, draft, invalid } = wizard;
  const layout = useLayout();
  const scenarios = askedInputs(template, draft, REVIEW_STEP);
  const needsCorrecting = invalid.some(
    (place) => "input" in place && scenarios.includes(place.input),
  );
  return (
    <>
      <div className={layout.stack}>
        <AnswerCard wizard={wizard}>
          {({ result }) => <Overview wizard={wizard} result={result} />}
        </AnswerCard>
        <OptionsSection wizard={wizard} Makers={TrialButtons} />
        <AdviceSections
          wizard={wizard}
          settingsOf={(inputs) => (
            <InputSettings wizard={wizard} step={REVIEW_STEP} inputs={inputs} />
          )}
        />
        {wizard.answer.sized && (
          <AnswerCard wizard={wizard} label="Answer in detail">
            {(sized) => <Report sized={sized} />}
          </AnswerCard>
        )}
      </div>
      <div>
        <InputList wizard={wizard} origin="imported" title="Imported" />
        <InputList wizard={wizard} origin="entered" title="Entered" />
        <InputList wizard={wizard} origin="default" title="Defaults still in use" />
        {scenarios.length > 0 && (
          <Fold title="Scenario parameters" staysOpen={needsCorrecting}>
            <InputSettings wizard={wizard} step={REVIEW_STEP} />
          </Fold>
        )}
      </div>
    </>
  );
}

function InputList({ wizard, origin, title }: { wizard: Wizard; origin: Origin; title: string }) {
  const { template, draft, site, dispatch } = wizard;
  const layout = useLayout();
  const inputs = stepsOf(template)
    .filter((step) => step !== FIRST_STEP && step !== REVIEW_STEP)
    .flatMap((step) => askedInputs(template, draft, step))
    .filter((input) => !errorOf(SITE_INPUTS[input], draft.inputs[input]))
    .filter((input) => originOf(site, input) === origin)
    .filter((input) => origin !== "default" || !isOptIn(template, input));
  const tableRows = TABLE_IDS.filter((table) => usesTable(template, table))
    .flatMap((table) => tableLines(site, table, origin))
    .map(({ label, value, table, file }) => [
      <div key={label}>
        <Link
          onClick={() => dispatch({ type: "goTo", step: stepOf({ table, row: 0, field: "name" }) })}
        >
          {label}
        </Link>
        {file && <div className={layout.note}>{file}</div>}
      </div>,
      value,
    ]);
  const inputRows = inputs.map((input) => [
    <div key={input}>
      <Link onClick={() => dispatch({ type: "showEntry", place: { input } })}>
        {SITE_INPUTS[input].label}
      </Link>
      {origin === "imported" && <div className={layout.note}>{site.imports[input]?.file}</div>}
    </div>,
    phraseOf(SITE_INPUTS[input], site.inputs[input]),
  ]);
  const rows = [...tableRows, ...inputRows];
  if (rows.length === 0) return null;
  return (
    <Fold title={`${title} (${rows.length})`} startsOpen>
      <Table label={title} header={["Input", "Value"]} rows={rows} />
    </Fold>
  );
}
