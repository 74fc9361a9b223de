import { draftStore } from "./drafts";
import { ExcelFailure, type ExcelPort, type OfficeTheme, type WorkbookStatus } from "./port";
import { Watcher } from "./watcher";

type Operations = typeof import("./operations");

export const hasOfficeJs = () => typeof Office !== "undefined";

/** Resolves once Office is ready, and to nothing on a page that Excel did not open. */
export async function connectExcel(): Promise<ExcelPort | undefined> {
  const { host } = await Office.onReady();
  if (host !== Office.HostType.Excel) return undefined;

  let previous: Promise<unknown> = Promise.resolve();
  function inTurn<T>(task: (operations: Operations) => Promise<T>): Promise<T> {
    const result = previous.then(loadOperations).then(task);
    previous = result.catch(() => {});
    return result;
  }

  const watcher = new Watcher(() => inTurn((excel) => excel.readStatus()));
  const seen = <Status extends WorkbookStatus>(status: Status) => watcher.remember(status);

  return {
    open: () => inTurn((excel) => excel.readStatus({ rollsBack: true })).then(seen),
    build: (...args) => inTurn((excel) => excel.build(...args)).then(seen),
    async update(...args) {
      const outcome = await inTurn((excel) => excel.update(...args));
      seen(outcome.sizing);
      return outcome;
    },
    readSavedResults: () => inTurn((excel) => excel.readSavedResults()),
    writeOptions: (...args) =>
      inTurn((excel) => excel.writeOptions(...args)).finally(() => watcher.lookSoon()),
    discardUnfinished: () => inTurn((excel) => excel.discardUnfinished()),
    startWatching: () => watcher.start(),
    watch: (onChange) => watcher.add(onChange),
    watchEdits: (onEdit) => watcher.onEdit(onEdit),
    createWorkbook: (bytes) => inTurn((excel) => excel.createWorkbook(bytes)),
    readSelection: () => inTurn((excel) => excel.readSelection()),
    insertFormula: (...args) =>
      inTurn((excel) => excel.insertFormula(...args)).finally(() => watcher.edited()),
    explainSelection: () => inTurn((excel) => excel.explainSelection()),
    repairFormulas: () => inTurn((excel) => excel.repairFormulas()),
    theme: officeTheme,
    drafts: draftStore(),
  };
}

const loadOperations = () =>
  import("./operations").catch((cause: unknown) => {
    const message = "Part of CTX Sizer did not load. Check the connection, then try again.";
    throw new ExcelFailure(message, { cause });
  });

function officeTheme(): OfficeTheme | undefined {
  const theme: Partial<Office.OfficeTheme> | undefined = Office.context.officeTheme;
  const { bodyBackgroundColor: background, bodyForegroundColor: foreground } = theme ?? {};
  if (!background || !foreground) return undefined;
  // Older builds have no isDarkTheme.
  const green = (colour: string) => parseInt(colour.slice(-4, -2), 16);
  return { dark: green(background) < green(foreground), background, foreground };
}
