import { useSyncExternalStore } from "react";
import { toast } from "@/components/ui/toast";

// One key for each fact, so that two tabs never overwrite each other's lessons.
const PREFIX = "hookline-learn:";

const listeners = new Set<() => void>();
/** What storage refused to keep. It lasts for this page. */
const unsaved = new Map<string, string>();

function subscribe(notify: () => void): () => void {
  listeners.add(notify);
  addEventListener("storage", notify);
  return () => {
    listeners.delete(notify);
    removeEventListener("storage", notify);
  };
}

function read(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function saveProgress(key: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
  } catch {
    if (unsaved.size === 0)
      toast("This browser's storage is full or blocked, so your progress lasts only for this page.");
    unsaved.set(key, value);
  }
  for (const notify of listeners) notify();
}

export function useProgress(key: string): string | undefined {
  return useSyncExternalStore(
    subscribe,
    () => read(key),
    () => undefined,
  );
}

export const doneKey = (lesson: string): string => `done:${lesson}`;
export const answerKey = (question: string): string => `answer:${question}`;
export const draftKey = (lesson: string): string => `draft:${lesson}`;
