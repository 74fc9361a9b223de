import { Button, makeStyles, mergeClasses } from "@fluentui/react-components";
import { applyMoves, type Improvement, type Suggestion } from "../../sizing/improve/suggestion";
import { keeping, keptAs, suggestedName } from "../options/option-actions";
import { hasOptionsOnSheet, storeOptions } from "../options/store-options";
import type { Wizard } from "../state/use-wizard";
import { useLayout } from "../ui/layout";
import { Message } from "../ui/Message";
import { useTask } from "../ui/use-task";

const useStyles = makeStyles({ list: { listStyleType: "none" } });

export function Suggestions({ wizard, improvement }: { wizard: Wizard; improvement: Improvement }) {
  const { summary, suggestions, notes, idle } = improvement;
  const [styles, layout] = [useStyles(), useLayout()];
  return (
    <>
      {suggestions.length > 0 && (
        <ul aria-label="Suggestions" className={mergeClasses(layout.stack, styles.list)}>
          {suggestions.map((suggestion) => (
            <SuggestionCard key={suggestion.text} wizard={wizard} suggestion={suggestion} />
          ))}
        </ul>
      )}
      <p className={suggestions.length > 0 ? layout.note : undefined}>{summary}</p>
      {notes.length + idle.length > 0 && (
        <ul className={layout.bullets}>
          {[...notes, ...idle].map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
    </>
  );
}

function SuggestionCard({ wizard, suggestion }: { wizard: Wizard; suggestion: Suggestion }) {
  const { template, site, options, dispatch } = wizard;
  const { text, cautions, moves } = suggestion;
  const layout = useLayout();
  const { run, busy, outcome } = useTask();
  const design = { template, site: applyMoves(site, moves) };
  const kept = keptAs(options, design);

  const apply = () =>
    dispatch({ type: "changeSite", change: (now) => applyMoves(now, moves), text: `${text}.` });
  const keep = () =>
    run(async () => {
      const action = keeping(options, suggestedName(options), design);
      dispatch(action);
      if (hasOptionsOnSheet(wizard)) await storeOptions(wizard, action.options);
      return undefined;
    });
  return (
    <li className={mergeClasses(layout.stack, layout.card)}>
      <p>{text}.</p>
      {cautions.map((caution) => (
        <p key={caution} className={layout.note}>
          {caution}
        </p>
      ))}
      <div className={layout.row}>
        <Button size="small" aria-label={`Use: ${text}`} onClick={apply}>
          Use
        </Button>
        <Button size="small" disabledFocusable={busy || kept !== undefined} onClick={keep}>
          {kept ? `Kept as ${kept.name}` : "Keep as option"}
        </Button>
      </div>
      {outcome && <Message intent={outcome.intent}>{outcome.text}</Message>}
    </li>
  );
}
