import { createRoot } from "react-dom/client";
import { App } from "./App";
import type { ExcelPort, WorkbookStatus } from "./excel/port";
import { messageOf } from "./ui/format";
import { Lazy } from "./ui/Lazy";
import { Themed } from "./ui/theme";

/** Starts the pane on the workbook as it stands. Without a port it works on its own. */
export async function mount(port?: ExcelPort): Promise<void> {
  const root = document.getElementById("root");
  if (!root) throw new Error("The page has no element with the id root.");
  port?.startWatching();
  const opened = await port
    ?.open()
    .catch((error: unknown): WorkbookStatus => ({ kind: "refused", message: messageOf(error) }));
  createRoot(root).render(
    <Themed port={port}>
      <Lazy>
        <App port={port} opened={opened ?? { kind: "empty" }} />
      </Lazy>
    </Themed>,
  );
}
