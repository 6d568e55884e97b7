// `claude -p` kills the background hooks that are still running when it exits.
import { Answer } from "@/lib/claude/protocol/answer";
import { HEADLESS } from "@/lib/claude/protocol/table/headless";
import type { Finished, HookCall } from "../handlers/run";
import type { Log } from "../log";
import { headlessReason } from "./missing";

/** How long Claude Code takes to wind down after its last event. */
const EXIT_SECONDS = 0.2;

/** Names one start of a hook, alike each time that a story is played. */
export const startKey = ({ session, hook }: HookCall): string =>
  `${session.log.steps.length} ${JSON.stringify(hook.ref)}`;

/** From a run that has ended: the seconds that each unfinished hook had, by its start. */
export function lifetimesIn({ background, clock }: Log): Map<string, number> {
  const exitsAt = clock + EXIT_SECONDS;
  const unfinished = background.filter(({ finishesAt }) => finishesAt > exitsAt);
  return new Map(unfinished.flatMap(({ start, startsAt }) => (start ? [[start, exitsAt - startsAt]] : [])));
}

export function killedAtExit({ event }: HookCall, name: string): Answer {
  const answer = new Answer(event, name);
  const text = "It was still running in the background when `claude -p` exited, and was killed in silence.";
  answer.reasons.push(headlessReason(text, { subject: "async" }));
  answer.comesTo("failed");
  return answer;
}

/** Marks a background hook as one that the end of the run would kill. */
export function exposeToExit(call: HookCall, finished: Finished): void {
  const { session, event } = call;
  if (!session.environment.headless || !finished.background || HEADLESS[event]?.outlivesExit) return;
  finished.start = startKey(call);
  if (!session.single) return;
  const text = "`claude -p` kills a background hook that is still running when the run ends.";
  finished.answer.reasons.push(headlessReason(text, { subject: "async" }));
}
