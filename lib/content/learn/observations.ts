import type { EventStep, HookRun, Trace } from "@/lib/claude/session/trace";

/** Reads, off a run, the index of the choice that came true. */
export type Observation = (trace: Trace) => number;

const eventsOf = ({ steps }: Trace): EventStep[] => steps.filter((step) => step.kind === "event");

export const fired = (trace: Trace, name: string): EventStep[] => eventsOf(trace).filter(({ event }) => event === name);

export function startedOn(trace: Trace, name: string): HookRun[] {
  return fired(trace, name).flatMap(({ hooks }) => hooks.filter(({ outcome }) => outcome !== "never-started"));
}

export function claudeHeard({ steps }: Trace, words: string): boolean {
  return steps.some(({ messages }) => messages.some(({ to, text }) => to === "claude" && text.includes(words)));
}

export const isBlocked = ({ verdict }: Trace): boolean => verdict.kind === "blocked";

/** For two choices: the first if the test holds, and else the second. */
export function firstIf(holds: (trace: Trace) => boolean): Observation {
  return (trace) => (holds(trace) ? 0 : 1);
}
