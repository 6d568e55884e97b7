// Where a browser keeps the sandbox in the page's process, a script that fills memory takes the tab with it. A mark
// stands in localStorage during each run, so that the next visit knows not to start the same run by itself.
const PREFIX = "unfinished hookline run ";
const OWN_KEY = PREFIX + Math.random().toString(36).slice(2);

let isLocked = false;
/** A replay runs in several sandboxes at once. */
let runs = 0;

function withStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    // With storage blocked or full, there is no mark.
    return undefined;
  }
}

const marks = (): string[] => withStorage(Object.keys)?.filter((key) => key.startsWith(PREFIX)) ?? [];
const remove = (key: string): void => withStorage((storage) => storage.removeItem(key));

/** Returns the function to call once the run has ended. Leaving the page ends it too, unless it `isStuck`. */
export function markRun(isStuck: () => boolean): () => void {
  const leave = (): void => (isStuck() ? undefined : remove(OWN_KEY));
  runs++;
  withStorage((storage) => {
    storage.setItem(OWN_KEY, "");
    addEventListener("pagehide", leave);
    // The lock lasts as long as the tab, which tells a dead tab's mark from a busy one's. Plain HTTP has no locks.
    if (!isLocked) void navigator.locks?.request(OWN_KEY, () => new Promise(() => {}));
    isLocked = true;
  });
  return () => {
    runs--;
    withStorage((storage) => {
      if (runs === 0) storage.removeItem(OWN_KEY);
      removeEventListener("pagehide", leave);
    });
  };
}

export async function hasUnfinishedRun(): Promise<boolean> {
  if (marks().length === 0) return false;
  const held = (await navigator.locks?.query())?.held ?? [];
  return marks().some((key) => !held.some(({ name }) => name === key));
}

export function forgetUnfinishedRuns(): void {
  marks().forEach(remove);
}
