import { Link, makeStyles, tokens } from "@fluentui/react-components";
import { originOf } from "../../../src/site/site";
import { SITE_INPUTS, type InputName } from "../../../src/site/site-inputs";
import { errorOf, phraseOf } from "../../state/entry-text";
import { useLayout } from "../../ui/layout";
import { idOf } from "../../state/cell-ids";
import { askedInputs, isOnRequest, type Step } from "../../state/steps";
import type { Wizard } from "../../state/use-wizard";
import { entryProps } from "./entry-props";
import { MoreSettings } from "./MoreSettings";
import { OriginTag } from "./OriginTag";
import { Setting } from "./Setting";

const useStyles = makeStyles({
  ruled: {
    "> * + *": {
      marginTop: "10px",
      paddingTop: "10px",
      borderTop: `1px solid ${tokens.colorNeutralStroke3}`,
    },
  },
});

interface InputSettingsProps {
  wizard: Wizard;
  step: Step;
  /** In place of all the step's own. */
  inputs?: InputName[];
}

/** The site-wide inputs of one step, each with its origin and the reason for its default. */
export function InputSettings({ wizard, step, inputs }: InputSettingsProps) {
  const { draft, template } = wizard;
  const [styles, layout] = [useStyles(), useLayout()];
  const asked = inputs ?? askedInputs(template, draft, step);
  const onRequest = asked.filter((input) => isOnRequest(template, input));
  const hasDefaults = step !== "customer";
  const settingOf = (input: InputName) => (
    <Setting
      key={input}
      {...entryProps(wizard, { input })}
      hint={hasDefaults && <Provenance wizard={wizard} input={input} />}
    />
  );
  return (
    <div className={hasDefaults ? styles.ruled : layout.stack}>
      {asked.filter((input) => !onRequest.includes(input)).map(settingOf)}
      <MoreSettings wizard={wizard} places={onRequest.map((input) => ({ input }))}>
        {onRequest.map(settingOf)}
      </MoreSettings>
    </div>
  );
}

function Provenance({ wizard, input }: { wizard: Wizard; input: InputName }) {
  const { draft, site, dispatch } = wizard;
  const field = SITE_INPUTS[input];
  const origin = errorOf(field, draft.inputs[input]) ? "entered" : originOf(site, input);
  const reset = () => {
    dispatch({ type: "enter", place: { input }, entry: field.default });
    document.getElementById(idOf({ input }))?.focus();
  };
  return (
    <p className={useLayout().note}>
      <OriginTag origin={origin} /> {origin === "imported" && `From ${site.imports[input]?.file}. `}
      {origin !== "default" && (
        <>
          <Link inline onClick={reset}>
            Reset to {phraseOf(field, field.default)}
          </Link>
          {" · "}
        </>
      )}
      {field.reason}
    </p>
  );
}
