// A page that is closing cannot wait for IndexedDB, so it leaves what is unsaved in localStorage for the next one.
import { follows, type Draft, type Stored } from "./database";

export const JOURNAL_PREFIX = "hookline.unsaved.";

/** How many characters at the start and at the end of a text are as they were. */
export interface Unchanged {
  start: number;
  end: number;
}

/** With `unchanged`, the text is only what lies between those two parts. */
export interface JournalEntry extends Draft {
  unchanged?: Unchanged;
}

export function unchangedBetween(before: string, after: string, atMost?: Unchanged): Unchanged {
  const shorter = Math.min(before.length, after.length);
  const mostAtStart = Math.min(shorter, atMost?.start ?? shorter);
  let start = 0;
  while (start < mostAtStart && before.charCodeAt(start) === after.charCodeAt(start)) start++;
  const mostAtEnd = Math.min(shorter - start, atMost?.end ?? shorter);
  let end = 0;
  while (end < mostAtEnd && before.charCodeAt(before.length - 1 - end) === after.charCodeAt(after.length - 1 - end))
    end++;
  return { start, end };
}

/** For a workspace that is too large for localStorage. */
export function changedPart(draft: Draft, unchanged: Unchanged): JournalEntry {
  return { ...draft, unchanged, text: draft.text.slice(unchanged.start, draft.text.length - unchanged.end) };
}

/** Undefined if the entry holds only a part, and the text around it is gone. */
export function draftOf({ unchanged, ...draft }: JournalEntry, stored: Stored | undefined): Draft | undefined {
  if (!unchanged) return draft;
  if (!stored || !follows(draft, stored)) return undefined;
  const { text } = stored;
  return { ...draft, text: text.slice(0, unchanged.start) + draft.text + text.slice(text.length - unchanged.end) };
}
