/** What Excel would answer, with one of its error codes. */
export class ExcelError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export const invalidArgument = (message: string) => new ExcelError("InvalidArgument", message);

const itemNotFound = () => new ExcelError("ItemNotFound", "The requested resource doesn't exist.");

export const itemAlreadyExists = () =>
  new ExcelError(
    "ItemAlreadyExists",
    "A resource with the same name or identifier already exists.",
  );

export const generalException = () =>
  new ExcelError("GeneralException", "There was an internal error while processing the request.");

export const invalidOperation = () =>
  new ExcelError("InvalidOperation", "This operation is not permitted for the current object.");

export const invalidSelection = () =>
  new ExcelError("InvalidSelection", "The current selection is invalid for this operation.");

export const accessDenied = () =>
  new ExcelError("AccessDenied", "You cannot perform the requested operation.");

/** A gap in the workbench, which must never pass for an answer from Excel. */
export const notImplemented = (what: string) => new Error(`The workbench lacks ${what}.`);

/** Excel's answer when an item is asked for and missing. */
export function requireItem<T>(item: T | null | undefined): T {
  if (item == null) throw itemNotFound();
  return item;
}

/** What the workbench makes of one of Excel's enumerated values. */
export function lookUpOption<T>(meanings: Record<string, T>, given: string): T {
  const meaning = meanings[given];
  if (meaning === undefined) throw notImplemented(`the option "${given}"`);
  return meaning;
}
