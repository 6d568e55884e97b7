import type { Decision } from "@/lib/protocol/combine";
import { EVENTS, type EventName } from "@/lib/protocol/events";
import { strongest } from "@/lib/protocol/verdict";
import type { EventStep, Step, Verdict } from "./trace";

/** The first half of a sentence, for outcomes that let things go on. */
export function hooksDid({ outcome, heard }: Decision, hookCount: number): string {
  if (outcome === "never-started") return hookCount === 0 ? "No hook is set on this event, so" : "No hook started, so";
  if (outcome === "failed") return "A hook failed, and";
  if (outcome === "warned") return "You were told something, and";
  if (outcome !== "informed") return "No hook objected, so";
  return `Claude was given ${heard.some(({ said }) => said.kind === "block") ? "feedback" : "context"}, and`;
}

function rewriteSentence({ specific }: Decision): string {
  if (specific.displayContent !== undefined) return "You see the hook's text in place of Claude's.";
  if (specific.action) return "The server got the hook's answer in place of yours.";
  if (specific.decision) return "Permission was granted without asking you, for a rewritten call.";
  return "Claude reads the hook's version of the tool's result.";
}

function sentence(event: EventName, decision: Decision, hookCount: number): string {
  const { blocked, proceeds } = EVENTS[event];
  switch (decision.outcome) {
    case "halted":
      return `A hook ended Claude's turn.${decision.blocked && event !== "Stop" ? ` ${blocked}` : ""}`;
    case "blocked":
      return blocked ?? "It was blocked.";
    case "asks":
      return "A hook makes Claude Code ask you first.";
    case "allowed":
      return "A hook approved it, so you were not asked.";
    case "rewritten":
      return rewriteSentence(decision);
    default:
      return `${hooksDid(decision, hookCount)} ${proceeds}.`;
  }
}

export function eventVerdict(event: EventName, decision: Decision, hookCount: number): Verdict {
  return { kind: decision.outcome, sentence: sentence(event, decision, hookCount) };
}

export function sessionVerdict(steps: Step[]): Verdict {
  const events = steps.filter((step): step is EventStep => step.kind === "event");
  const kind = strongest(events.map(({ verdict }) => verdict.kind));
  if (kind === "never-started") return { kind, sentence: "No hook started in this session." };
  if (kind === "no-objection") return { kind, sentence: "Hooks ran, and none objected to anything." };
  const capped = events.find(({ reasons }) => reasons.some(({ code }) => code === "stop-cap"));
  const telling = [capped, ...events].find((step) => step?.verdict.kind === kind);
  return { kind, sentence: telling?.verdict.sentence ?? "" };
}
