// `claude -p` has no screen. It prints each turn's last reply, and little else.
import { isEventName } from "@/lib/claude/protocol/events";
import { HEADLESS } from "@/lib/claude/protocol/table/headless";
import type { EventStep, Message, Step } from "../trace";
import { headlessReason } from "./missing";

const isForUser = ({ to }: Message): boolean => to === "user";

function isEventPrinted({ event, verdict }: EventStep): boolean {
  const prints = isEventName(event) ? HEADLESS[event]?.prints : undefined;
  return prints === "always" || (prints === "on-stop" && ["blocked", "halted"].includes(verdict.kind));
}

function hideEvent(step: EventStep): void {
  const warning = step.hooks.filter(({ outcome }) => outcome === "warned");
  if (isEventPrinted(step) || (warning.length === 0 && !step.messages.some(isForUser))) return;
  const hasFailure = step.hooks.some(({ outcome }) => outcome === "failed");
  const lost = hasFailure ? "the failure" : "what a terminal would show you";
  step.reasons.push(headlessReason(`\`claude -p\` prints nothing for ${step.event} hooks, so nobody sees ${lost}.`));
  step.messages = step.messages.filter((message) => !isForUser(message));
  for (const hook of warning) hook.outcome = "no-objection";
  if (step.verdict.kind !== "warned") return;
  const sentence = step.verdict.sentence.replace(/^[^.]*/, "A hook had a message for you, which claude -p never shows");
  step.verdict = { kind: "no-objection", sentence };
}

/** Takes out of the steps whatever only a terminal would show. */
export function keepPrinted(steps: Step[]): void {
  let reply: Step | undefined;
  const hide = (step: Step): void => void (step.messages = step.messages.filter((message) => !isForUser(message)));
  for (const step of steps) {
    if (step.kind === "event") hideEvent(step);
    else if (step.kind !== "reply" && step.kind !== "exit") hide(step);
    // A reply after which Claude was sent back to work is not the turn's last.
    if (step.kind === "request" && reply) hide(reply);
    if (step.kind === "reply" || step.kind === "prompt") reply = step;
  }
}
