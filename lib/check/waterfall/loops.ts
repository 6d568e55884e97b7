import { traitsOf } from "@/lib/claude/protocol/events";
import type { Step } from "@/lib/claude/session/trace";

/** A run of stops in which hooks sent Claude, or a subagent, back to work. */
export interface StopLoop {
  /** The steps of its first and last stop. */
  first: number;
  last: number;
  sentBack: number;
  /** Claude Code overruled the hook, or would have gone on for ever. */
  isCapped: boolean;
}

export const isStop = (step: Step): boolean => step.kind === "event" && traitsOf(step.event).sendsBack === true;

export function stopLoops(steps: Step[]): StopLoop[] {
  const loops: StopLoop[] = [];
  for (const [index, step] of steps.entries()) {
    if (step.kind !== "event" || !isStop(step)) continue;
    const loop = step.payload.stop_hook_active ? loops.at(-1) : undefined;
    const isCapped = step.reasons.some(({ code }) => code === "stop-cap");
    // Every stop after the first is the proof of one block that Claude Code heeded.
    if (loop) Object.assign(loop, { last: index, sentBack: loop.sentBack + 1, isCapped });
    else loops.push({ first: index, last: index, sentBack: 0, isCapped });
  }
  return loops.filter(({ sentBack }) => sentBack > 0);
}
