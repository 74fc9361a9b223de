/** Drafts outside Excel. Each has a slot, which an open tab locks so that no other overwrites it. */

import type { DraftStore } from "../excel/port";
import { loadDraft, type StoredDraft } from "./stored-draft";

const SLOT_PREFIX = "ctx-sizer-draft";
/** In session storage, which outlasts a reload and belongs to one tab. */
const OWN_SLOT = "ctx-sizer-slot";
/** After a reload, the page before it may hold the slot for a moment longer. */
const RELEASE_WAIT_MS = 1000;

export interface HeldSlot extends DraftStore {
  name: string;
  release(): Promise<unknown>;
}

export interface SavedDraft extends StoredDraft {
  slot: string;
  /** Some tab has it open, perhaps this one. */
  isOpen: boolean;
}

/** A page that is served without HTTPS has none. */
const locks = () => navigator.locks as LockManager | undefined;

const storeAt = (slot: string): DraftStore => ({
  load: () => unlessRefused(() => localStorage.getItem(slot) ?? undefined),
  save: (draft) =>
    unlessRefused(() =>
      draft === undefined ? localStorage.removeItem(slot) : localStorage.setItem(slot, draft),
    ),
});

/** The last one edited comes first. */
export async function listDrafts(): Promise<SavedDraft[]> {
  const slots = (unlessRefused(() => Object.keys(localStorage)) ?? []).filter((key) =>
    key.startsWith(SLOT_PREFIX),
  );
  const { held = [] } =
    (await locks()
      ?.query()
      .catch(() => undefined)) ?? {};
  // A slot is named by when it was made, which orders the drafts that have no time of their own.
  const drafts = slots
    .sort()
    .reverse()
    .flatMap((slot) => {
      const draft = loadDraft(storeAt(slot));
      return draft ? [{ ...draft, slot, isOpen: held.some(({ name }) => name === slot) }] : [];
    });
  return drafts.sort((a, b) => (b.editedAt ?? 0) - (a.editedAt ?? 0));
}

/** This tab's slot again, or else the last draft that a closed tab left, or else an empty slot. */
export async function holdFirstSlot(): Promise<HeldSlot> {
  const own = unlessRefused(() => sessionStorage.getItem(OWN_SLOT));
  const again = own && (await holdSlot(own, { signal: AbortSignal.timeout(RELEASE_WAIT_MS) }));
  if (again) return again;
  // Without locks, a draft that looks left may be another tab's.
  for (const { slot } of locks() ? await listDrafts() : []) {
    const held = await holdSlot(slot);
    if (held) return held;
  }
  return holdNewSlot();
}

export async function holdNewSlot(): Promise<HeldSlot> {
  const name = `${SLOT_PREFIX}-${Date.now()}-${Math.random()}`;
  return (await holdSlot(name)) ?? heldSlot(name);
}

const heldSlot = (name: string, release: HeldSlot["release"] = () => Promise.resolve()) => ({
  ...storeAt(name),
  name,
  release,
});

/** Nothing if another tab has it. It is held until it is released or the page closes. */
export function holdSlot(name: string, options: LockOptions = { ifAvailable: true }) {
  const manager = locks();
  return new Promise<HeldSlot | undefined>((resolve) => {
    if (!manager) return resolve(heldSlot(name));
    const keep = (lock: Lock | null) =>
      lock &&
      new Promise<void>((end) => {
        const release = () => {
          end();
          return ended;
        };
        resolve(heldSlot(name, release));
      });
    const ended: Promise<void> = manager
      .request(name, options, keep)
      .catch(() => undefined)
      .then(() => resolve(undefined));
  });
}

export const rememberSlot = ({ name }: HeldSlot) =>
  unlessRefused(() => sessionStorage.setItem(OWN_SLOT, name));

/** Returns how to bring it back, or nothing if a tab has it open. */
export async function deleteDraft(slot: string): Promise<(() => void) | undefined> {
  const held = await holdSlot(slot);
  if (!held) return undefined;
  const text = held.load();
  held.save(undefined);
  await held.release();
  return () => storeAt(slot).save(text);
}

/** A browser may refuse storage, and the wizard works without it. */
function unlessRefused<Value>(access: () => Value): Value | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}
