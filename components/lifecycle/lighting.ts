import { EVENT_NAMES, isEventName, type EventName } from "@/lib/claude/protocol/events";
import { VERDICT_KINDS, type VerdictKind } from "@/lib/claude/protocol/verdict";
import type { Trace } from "@/lib/claude/session/trace";
import { hookKey } from "@/lib/claude/settings/hook-ref";

/** What a run, up to its paused step, has lit on the timeline. */
export interface Lighting {
  verdicts: Map<EventName, VerdictKind>;
  /** By hook key. */
  outcomes: Map<string, VerdictKind>;
  /** Where the run stands, or where it ended. */
  current?: EventName;
  isPaused?: boolean;
}

const stronger = (known: VerdictKind | undefined, next: VerdictKind): VerdictKind =>
  known && VERDICT_KINDS.indexOf(known) < VERDICT_KINDS.indexOf(next) ? known : next;

export function lightingOf(trace: Trace | undefined, stepIndex: number | undefined): Lighting {
  const lighting: Lighting = { verdicts: new Map(), outcomes: new Map(), isPaused: stepIndex !== undefined };
  const played = trace?.steps.slice(0, stepIndex === undefined ? undefined : stepIndex + 1) ?? [];
  for (const step of played) {
    if (step.kind !== "event" || !isEventName(step.event)) continue;
    // A whole run keeps each event's strongest verdict; a paused one shows the latest.
    const merge = (known: VerdictKind | undefined, next: VerdictKind): VerdictKind =>
      stepIndex === undefined ? stronger(known, next) : next;
    lighting.current = step.event;
    lighting.verdicts.set(step.event, merge(lighting.verdicts.get(step.event), step.verdict.kind));
    for (const { hook, outcome } of step.hooks) {
      if (hook) lighting.outcomes.set(hookKey(hook), merge(lighting.outcomes.get(hookKey(hook)), outcome));
    }
  }
  return lighting;
}

export const UNLIT: Lighting = { verdicts: new Map(), outcomes: new Map() };

const stops = (verdict: VerdictKind | undefined): boolean => verdict === "blocked" || verdict === "halted";

/** A whole run shows each place where it was stopped, and a paused one only the place where it stands. */
export function isStoppedAt(event: EventName, { verdicts, current, isPaused }: Lighting): boolean {
  return stops(verdicts.get(event)) && (!isPaused || event === current);
}

/** Where an event lies on the run's way. From a stop to the next event that fired, the way is `cut`. */
export function railAt(event: EventName, run: Lighting): "passed" | "reached" | "ahead" | "cut" {
  const { current, verdicts } = run;
  if (!current) return "ahead";
  if (event === current) return "reached";
  const position = EVENT_NAMES.indexOf(event);
  if (position > EVENT_NAMES.indexOf(current)) return isStoppedAt(current, run) ? "cut" : "ahead";
  const lastFired = EVENT_NAMES.slice(0, position + 1).findLast((each) => verdicts.has(each));
  return lastFired && lastFired !== event && isStoppedAt(lastFired, run) ? "cut" : "passed";
}
