import type { Decision } from "@/lib/claude/protocol/combine";
import { EVENTS, traitsOf, type EventName } from "@/lib/claude/protocol/events";
import type { ReasonCode } from "@/lib/claude/protocol/reasons";
import { strongest } from "@/lib/claude/protocol/verdict";
import type { EventStep, HookRun, Step, Verdict } from "./trace";
import { HEADLESS } from "@/lib/claude/protocol/table/headless";

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const STOPPED_AT_LIMIT = "A hook was stopped before it answered, so what Claude Code would do is not known.";

const wasKilled = ({ process, reasons }: HookRun): boolean =>
  process?.timedOut === true && reasons.every(({ code }) => code !== "timed-out");

/** What the hooks did, as a sentence, for outcomes that let things go on. */
export function hooksDid({ outcome, heard }: Decision, hooks: HookRun[]): string {
  const gave = (code: ReasonCode): boolean =>
    hooks.some(({ reasons }) => reasons.some((reason) => reason.code === code));
  if (outcome === "never-started")
    return hooks.length === 0 ? "No hook is in force on this event." : "No hook started.";
  if (outcome === "failed" && hooks.some(wasKilled)) return "A background hook was killed when claude -p exited.";
  if (gave("background-cannot-decide")) return "A background hook answered too late to decide anything.";
  if (gave("block-ignored")) return "A hook tried to block, which has no effect here.";
  if (outcome === "failed") return `A hook ${gave("timed-out") ? "timed out" : "failed"}, so it stopped nothing.`;
  if (outcome === "warned") return "A hook showed you a message.";
  if (outcome !== "informed") return "No hook objected.";
  return `A hook gave Claude ${heard.some(({ said }) => said.kind === "block") ? "feedback" : "context"}.`;
}

function rewriteSentence({ specific }: Decision): string {
  if (specific.displayContent !== undefined) return "You see the hook's text in place of Claude's.";
  if (specific.action) return "The server got the hook's answer in place of yours.";
  if (specific.decision) return "Permission was granted without asking you, for a rewritten call.";
  return "Claude reads the hook's version of the tool's result.";
}

function sentence(event: EventName, decision: Decision, hooks: HookRun[], headless: boolean): string {
  const { blocked, haltVoidsBlock } = EVENTS[event];
  const proceeds = (headless && HEADLESS[event]?.proceeds) || EVENTS[event].proceeds;
  switch (decision.outcome) {
    case "halted":
      return `A hook ended Claude's turn.${decision.blocked && !haltVoidsBlock ? ` ${blocked}` : ""}`;
    case "blocked":
      return blocked ?? "It was blocked.";
    case "unknown":
      return STOPPED_AT_LIMIT;
    case "asks":
      return "A hook makes Claude Code ask you first.";
    case "allowed":
      return "A hook approved it, so you were not asked.";
    case "rewritten":
      return rewriteSentence(decision);
    default:
      return `${hooksDid(decision, hooks)} ${capitalized(proceeds)}.`;
  }
}

export function eventVerdict(event: EventName, decision: Decision, hooks: HookRun[], headless = false): Verdict {
  return { kind: decision.outcome, sentence: sentence(event, decision, hooks, headless) };
}

/** A block on Stop is not the end of the story when a later stop of the same turn goes through. */
function sentBack(first: EventStep, events: EventStep[]): string | undefined {
  if (!traitsOf(first.event).sendsBack || first.verdict.kind !== "blocked") return undefined;
  const stops = events
    .slice(events.indexOf(first))
    .filter(({ event, turn }) => event === first.event && turn === first.turn);
  const blocks = stops.findIndex(({ verdict }) => verdict.kind !== "blocked");
  if (blocks === -1) return undefined;
  const who = first.inSubagent ? "the subagent" : "Claude";
  return `A hook sent ${who} back to work ${blocks === 1 ? "once" : `${blocks} times`}, and then let it stop.`;
}

export function sessionVerdict(steps: Step[]): Verdict {
  const events = steps.filter((step): step is EventStep => step.kind === "event");
  const kind = strongest(steps.flatMap(({ verdict }) => verdict?.kind ?? []));
  if (kind === "never-started") return { kind, sentence: "No hook started in this session." };
  if (kind === "no-objection") return { kind, sentence: "Hooks ran, and none objected to anything." };
  const capped = events.find(({ reasons }) => reasons.some(({ code }) => code === "stop-cap"));
  const telling = [capped, ...steps].find((step) => step?.verdict?.kind === kind);
  const ending = telling?.kind === "event" && telling !== capped ? sentBack(telling, events) : undefined;
  return { kind, sentence: ending ?? telling?.verdict?.sentence ?? "" };
}
