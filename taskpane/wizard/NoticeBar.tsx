import { Button, makeStyles } from "@fluentui/react-components";
import { use } from "react";
import { BrowserDraftsContext } from "../state/use-browser-drafts";
import type { Wizard } from "../state/use-wizard";
import { focusTitle } from "../ui/focus";
import { capitalised } from "../ui/format";
import { Message } from "../ui/Message";

const useStyles = makeStyles({ notice: { maxHeight: "35vh", overflowY: "auto" } });

/** What the last change did, with the way back. */
export function NoticeBar({ wizard: { notice, dispatch } }: { wizard: Wizard }) {
  const styles = useStyles();
  const drafts = use(BrowserDraftsContext);
  if (!notice) return null;

  const { offers } = notice;
  const closeWith = (type: NonNullable<typeof offers> | "notify") => () => {
    dispatch({ type });
    focusTitle();
  };
  const button = (label: string, onClick: () => void) => (
    <Button size="small" style={{ minWidth: 0 }} onClick={onClick}>
      {label}
    </Button>
  );
  const actions = offers && (
    <>
      {offers === "discard" && drafts && button("New draft", () => void drafts.open())}
      {button(capitalised(offers), closeWith(offers))}
    </>
  );
  return (
    <div className={styles.notice}>
      <Message intent={notice.intent} actions={actions} onDismiss={closeWith("notify")}>
        {notice.text}
      </Message>
    </div>
  );
}
