import type { Workspace } from "@/lib/workspace/format";
import type { Focus } from "./focus";

const MAX_STEPS = 200;
const TYPING_PAUSE_MS = 1000;

/** One edit with both its ends, so that it can be taken back alone, whatever has happened since. */
export interface Step {
  before: Workspace;
  after: Workspace;
  /** As it was before. */
  focus: Focus;
}

export interface History {
  past: Step[];
  future: Step[];
  last?: { group: string; at: number };
}

export type Direction = "past" | "future";

export const NO_HISTORY: History = { past: [], future: [] };

/** Steps of one `group` in quick succession are one step. */
export function record({ past, last }: History, step: Step, group: string | undefined, now: number): History {
  const previous = past.at(-1);
  const isTyping = last !== undefined && last.group === group && now - last.at < TYPING_PAUSE_MS;
  return {
    past:
      isTyping && previous?.after === step.before
        ? past.with(-1, { ...previous, after: step.after })
        : [...past.slice(1 - MAX_STEPS), step],
    future: [],
    last: group === undefined ? undefined : { group, at: now },
  };
}

/** Drops the nearest step in one direction. `wayBack` is the step that took it back, if that could be done. */
export function travel({ past, future }: History, toward: Direction, wayBack?: Step): History {
  const added = wayBack ? [wayBack] : [];
  return toward === "past"
    ? { past: past.slice(0, -1), future: [...future, ...added] }
    : { past: [...past, ...added], future: future.slice(0, -1) };
}
