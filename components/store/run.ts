import { create } from "zustand";
import type { Problem } from "@/lib/check/problems/problem";
import type { EventStep, Trace } from "@/lib/claude/session/trace";

interface RunState {
  /** The last finished run. It stays in view while the next one is under way. */
  trace?: Trace;
  /** Why the last run gave no trace. */
  error?: string;
  running: boolean;
  /** A run never finished in an earlier visit, so no script runs until the user asks. */
  paused: boolean;
  /** The first run has begun, so downloads no longer hold it up. */
  begun?: boolean;
  /** A first result is on show, so Monaco may load. */
  settled: boolean;
  /** Undefined until the first check has finished. */
  problems?: Problem[];
  /** How many other payloads that check ran. Undefined while it is still trying them. */
  payloadsTried?: number;
  /** Why the last check did not finish. */
  problemsError?: string;
  /** The step that a session is paused on; undefined shows the whole run. */
  stepIndex?: number;
}

export const useRun = create<RunState>(() => ({ running: true, paused: false, settled: false }));

/** The event whose result is on show: the paused step, or else the one that decided the verdict. */
export function shownEvent({ trace, stepIndex }: RunState): EventStep | undefined {
  if (!trace) return undefined;
  const steps = stepIndex === undefined ? trace.steps : trace.steps.slice(stepIndex, stepIndex + 1);
  const events = steps.filter((step) => step.kind === "event");
  return events.find(({ verdict }) => verdict.kind === trace.verdict.kind) ?? events[0];
}
