import { Fragment } from "react";
import { useLayout } from "../ui/layout";

/** It may wrap after a bracket, and so need not wrap within a number. */
export function Formula({ text }: { text: string }) {
  return (
    <code className={useLayout().code}>
      {text.split("(").map((part, index) => (
        <Fragment key={index}>
          {index > 0 && "("}
          <wbr />
          {part}
        </Fragment>
      ))}
    </code>
  );
}
