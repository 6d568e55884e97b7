const MAX_STEPS = 200;
const TYPING_PAUSE_MS = 1000;

export interface History<Snapshot> {
  past: Snapshot[];
  future: Snapshot[];
  last?: { group: string; at: number };
}

/** Remembers the state before a change. Changes of one `group` in quick succession are one step. */
export function record<Snapshot>(
  history: History<Snapshot>,
  before: Snapshot,
  group: string | undefined,
  now: number,
): History<Snapshot> {
  const continues =
    history.last !== undefined && history.last.group === group && now - history.last.at < TYPING_PAUSE_MS;
  return {
    past: continues ? history.past : [...history.past.slice(1 - MAX_STEPS), before],
    future: [],
    last: group === undefined ? undefined : { group, at: now },
  };
}

/** Steps back into the past or on into the future; undefined when there is nothing there. */
export function travel<Snapshot>(
  history: History<Snapshot>,
  present: Snapshot,
  toward: "past" | "future",
): { history: History<Snapshot>; snapshot: Snapshot } | undefined {
  const snapshot = history[toward].at(-1);
  if (snapshot === undefined) return undefined;
  const left = history[toward].slice(0, -1);
  return {
    snapshot,
    history:
      toward === "past"
        ? { past: left, future: [...history.future, present] }
        : { past: [...history.past, present], future: left },
  };
}
