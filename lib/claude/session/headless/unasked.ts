// What becomes of a call that would wait for a person, when there is none.
import type { Ruling } from "@/lib/claude/permissions/ruling";
import { traitsOf } from "@/lib/claude/protocol/events";
import type { ToolCall } from "@/lib/claude/scenario";
import type { Fired } from "../fire";
import type { Session } from "../state";
import type { Message } from "../trace";
import { capitalized } from "../verdict";
import { headlessReason } from "./missing";
import { ONLY_HEADLESS } from "@/lib/claude/protocol/read-json";

export const notGranted = (session: Session, { tool }: ToolCall): Message =>
  session.toModel(`Claude requested permissions to use ${tool}, but you haven't granted it yet.`, "error");

export const NOBODY_TO_ASK = headlessReason(
  "Nobody can answer a prompt in `claude -p`, so the call is refused unless a PermissionRequest hook approves it.",
);

export const hasRequestHook = ({ config }: Session): boolean =>
  config.settings.hooks.some(({ ref, off }) => !off && traitsOf(ref.event).answersDialog);

/** `defer` outranks every permission rule. */
export function deferCall({ step }: Fired, noun: string): void {
  for (const hook of step.hooks) {
    const index = hook.reasons.findIndex(({ text }) => text.includes(ONLY_HEADLESS));
    if (index === -1) continue;
    const text = "In `claude -p`, `defer` ends the run and leaves the call for a later `--resume`.";
    hook.reasons[index] = headlessReason(text, { subject: "permissionDecision" });
    hook.outcome = "halted";
  }
  const ending = step.inSubagent ? "the subagent stops" : "claude -p exits";
  step.verdict = { kind: "halted", sentence: `${capitalized(noun)} never ran: a hook deferred it, and ${ending}.` };
}

/** A hook's own question is refused on the spot, and no PermissionRequest hook gets to answer it. */
export function refuseQuestion(session: Session, { step, specific }: Fired, noun: string): Ruling {
  const text = "Nobody can answer in `claude -p`, so `ask` becomes a refusal, and its reason goes to Claude.";
  for (const hook of step.hooks.filter(({ outcome }) => outcome === "asks")) {
    hook.outcome = "blocked";
    hook.reasons = hook.reasons.map((reason) => (reason.code === "asks" ? headlessReason(text) : reason));
  }
  const reason = specific.permissionDecisionReason || `Hook ${step.summary} asked for confirmation for this tool`;
  step.messages.push(session.toModel(reason, "error"));
  const sentence = `${capitalized(noun)} never ran: a hook asked, and nobody can answer in claude -p.`;
  step.verdict = { kind: "blocked", sentence };
  return { behavior: "deny", by: "hook" };
}
