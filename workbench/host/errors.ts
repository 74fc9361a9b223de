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

export const accessDenied = () =>
  new ExcelError("AccessDenied", "You cannot perform the requested operation.");

/** A gap in the workbench, which must never pass for an answer from Excel. */
export const lacking = (what: string) => new Error(`The workbench lacks ${what}.`);

export function found<T>(item: T | null | undefined): T {
  if (item == null) throw itemNotFound();
  return item;
}

/** What the workbench makes of one of Excel's enumerated values. */
export function choose<T>(meanings: Record<string, T>, given: string): T {
  const meaning = meanings[given];
  if (meaning === undefined) throw lacking(`the option "${given}"`);
  return meaning;
}
