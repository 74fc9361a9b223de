import { THEMES } from "./conditions";
import { notImplemented } from "./errors";
import type { ExcelState } from "./excel-state";
import { UNDO_GROUP_SHIFT } from "./newer-api";

/** The private transport between office.js for Windows and its host: `window.external`. */

const RICH_API_REQUEST = 93;
const RICH_API_EVENT = 33;
const WAITS_FOR_CELL_EDIT = 64;
const SHEETS_CHANGED = { category: 65536, type: 10, target: "Workbook" };
const SHEET_DELETED = { category: 65536, type: 15, target: "Workbook" };
const VISIBILITY_CHANGED = { category: 65536, type: 65539, target: "" };
const FUNCTION_CALLED = { category: 1, type: 1000, target: "" };
const ERRORS_AS_ARGUMENTS = 4;

type Request = [unknown, string, string, string[], body: string, number, flags: number];
type Callback = (result: SafeArray) => void;
type SafeArray = { toArray(): unknown[] };

const safeArray = (...items: unknown[]): SafeArray => ({ toArray: () => items });

/** What the host can tell a connected pane. */
export interface PaneLink {
  sheetsChanged(byAddIn: boolean): void;
  sheetDeleted(): void;
  visibilityChanged(isVisible: boolean): void;
  callFunction(callId: number, functionId: string, args: unknown[]): void;
}

export interface RequestOptions {
  waitsForCellEdit: boolean;
  /** The same for the requests that are undone together. */
  undoGroup?: string;
}

/** What the transport needs of the host. */
export interface Responder {
  readonly state: ExcelState;
  readonly pane?: PaneLink;
  answer(request: string, options: RequestOptions): Promise<string>;
  fault(error: unknown): unknown;
}

export function createTransport(host: Responder) {
  const paneId = crypto.randomUUID();
  let eventHandler: ((event: number, data: SafeArray) => void) | undefined;
  const send = ({ category, type, target }: typeof SHEETS_CHANGED, message: unknown) =>
    eventHandler?.(
      RICH_API_EVENT,
      safeArray([category, type, target, JSON.stringify(message), "", false]),
    );

  const link: PaneLink = {
    sheetsChanged: (byAddIn) =>
      send(SHEETS_CHANGED, { triggerSource: byAddIn ? "ThisLocalAddin" : "Unknown" }),
    sheetDeleted: () => send(SHEET_DELETED, { source: "Local" }),
    visibilityChanged: (isVisible) =>
      send(VISIBILITY_CHANGED, { visibility: isVisible ? "Visible" : "Hidden" }),
    callFunction: (callId, functionId, args) =>
      send(FUNCTION_CALLED, [callId, functionId, args, "", ERRORS_AS_ARGUMENTS]),
  };

  const external = {
    // The last field asks for a shared runtime with custom functions.
    GetHostInfo: () => "Excel$Win32$16.01$en-US$$$disableLogging$3",
    GetLoggingAllowed: () => false,
    GetContext: () => describeHost(host.state),
    RegisterEvent(event: number, _target: string, handler: typeof eventHandler, done: Callback) {
      if (event === RICH_API_EVENT) eventHandler = handler;
      done(safeArray(0));
    },
    UnregisterEvent: (_event: number, _target: string, done: Callback) => done(safeArray(0)),
    Execute(method: number, [request]: [Request], done: Callback) {
      if (method !== RICH_API_REQUEST)
        throw host.fault(notImplemented(`the common API call ${method}`));
      const [, , , , body, , flags] = request;
      const group = flags >> UNDO_GROUP_SHIFT;
      const options = {
        waitsForCellEdit: (flags & WAITS_FOR_CELL_EDIT) !== 0,
        undoGroup: group > 0 ? `${paneId} ${group}` : undefined,
      };
      void host.answer(body, options).then(
        // A reloaded pane is no longer listening.
        (answer) => host.pane === link && done(safeArray(0, [200, [], answer])),
      );
    },
  };
  return { external, link };
}

const describeHost = ({ conditions, grid }: ExcelState) => ({
  GetAppType: () => 1,
  GetSolutionRef: () => "workbench",
  GetAppVersionMajor: () => 16,
  GetAppVersionMinor: () => 1,
  GetHostFullVersion: () => "16.0.14332.20011",
  GetAppUILocale: () => "en-US",
  GetAppDataLocale: () => "en-US",
  GetDocUrl: () => conditions.documentUrl,
  GetAppCapabilities: () => 0,
  GetActivationMode: () => 0,
  GetControlIntegrationLevel: () => 1,
  GetSolutionToken: () => "",
  GetSupportedMatrix: () =>
    JSON.stringify({
      excelapi: conditions.apiLevel,
      customfunctions: "1.7",
      customfunctionsruntime: "1.3",
      sharedruntime: "1.1",
      delayforcelledit: "1.1",
    }),
  GetOfficeThemeInfo() {
    const { background, foreground } = THEMES[conditions.theme];
    return JSON.stringify({
      bodyBackgroundColor: background,
      bodyForegroundColor: foreground,
      controlBackgroundColor: background,
      controlForegroundColor: foreground,
    });
  },
  GetSettings: () => ({
    Read(keys: string[], values: string[]) {
      keys.push(...Object.keys(grid.parts.settings));
      values.push(...Object.values(grid.parts.settings));
    },
    Write(keys: string[], values: string[]) {
      grid.parts.settings = Object.fromEntries(keys.map((key, at) => [key, values[at] ?? ""]));
    },
  }),
});
