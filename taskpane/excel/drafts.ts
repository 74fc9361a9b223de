import type { DraftStore } from "./port";

const WORKBOOK_ID = "ctxSizer.workbookId";

/** Excel gives a workbook that was never saved no address, or only its title. */
const savedAddress = () => {
  const url: string | null = Office.context.document.url;
  return url && /[\\/]/.test(url) ? url : "";
};

/**
 * Drafts stay in this machine's storage, under a random id that the workbook carries. A copy of
 * the file carries the same id, so the key also has the file's address.
 */
export function draftStore(): DraftStore {
  const key = (id: string, address: string) =>
    `${Office.context.partitionKey ?? ""}ctx-sizer:draft:${id}:${address}`;

  function workbookId(): string | undefined {
    const id: unknown = Office.context.document.settings.get(WORKBOOK_ID);
    return typeof id === "string" ? id : undefined;
  }

  function newWorkbookId(): string {
    const id = crypto.randomUUID();
    Office.context.document.settings.set(WORKBOOK_ID, id);
    Office.context.document.settings.saveAsync();
    return id;
  }

  function save(draft: string | undefined) {
    const id = workbookId() ?? (draft === undefined ? undefined : newWorkbookId());
    if (id === undefined) return;
    localStorage.removeItem(key(id, ""));
    if (draft === undefined) localStorage.removeItem(key(id, savedAddress()));
    else localStorage.setItem(key(id, savedAddress()), draft);
  }

  function load() {
    const id = workbookId();
    if (id === undefined) return undefined;
    // A draft begun before the first save belongs to the first file that claims it.
    const unclaimed = localStorage.getItem(key(id, ""));
    if (unclaimed !== null) save(unclaimed);
    return localStorage.getItem(key(id, savedAddress())) ?? undefined;
  }

  return { load: () => unlessBlocked(load), save: (draft) => unlessBlocked(() => save(draft)) };
}

/** A browser may block or fill the storage, and the pane works without it. */
function unlessBlocked<T>(access: () => T): T | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}
