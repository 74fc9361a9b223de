import { makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import { Fragment } from "react";

const useStyles = makeStyles({
  terms: {
    ...typographyStyles.caption1,
    "& dt": typographyStyles.caption1Strong,
    "& dd": { paddingBottom: "6px", color: tokens.colorNeutralForeground2 },
  },
});

/** Each term with its meaning beneath. A term that is blank or repeated adds to the one before. */
export function Terms({ terms }: { terms: (readonly [term: string, meaning: string])[] }) {
  return (
    <dl className={useStyles().terms}>
      {terms.map(([term, meaning], index) => (
        <Fragment key={index}>
          {term && term !== terms[index - 1]?.[0] && <dt>{term}</dt>}
          <dd>{meaning}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
