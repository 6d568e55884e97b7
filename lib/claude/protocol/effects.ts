import { readersOf, type Answer } from "./answer";
import { EVENTS, type Effect } from "./events";

/** A PermissionRequest hook denies through its own field, which exit 2 and `decision: "block"` cannot reach. */
export const REQUEST_DENIED: Effect = { outcome: "blocked", claude: "{text}", user: "{shown}" };

interface Block {
  /** How it was asked for, as the subject of a sentence. */
  how: string;
  reason: string;
  named?: boolean;
  effect?: Effect;
}

export function block(answer: Answer, { how, reason, ...options }: Block): void {
  const { event } = answer;
  const effect = answer.say("block", reason, options);
  const heard = `The reason goes to ${readersOf(effect)}.`;
  if (effect.outcome === "blocked") {
    answer.because("blocked", `${how} blocks on ${event}. ${heard}`);
  } else if (effect.outcome === "informed") {
    answer.because("feedback", `${how} cannot undo anything on ${event}; it only gives feedback. ${heard}`);
  } else if (EVENTS[event].specific?.includes("decision")) {
    answer.because("block-ignored", `${how} is ignored on ${event}. Only \`decision.behavior: "deny"\` denies.`);
  } else {
    answer.because("block-ignored", `${how} does not block on ${event}. ${heard}`);
  }
}

export interface Failure {
  /** What Claude Code shows for it. */
  notice: string;
  timedOut?: boolean;
  /** The hook sets `onFailure: "block"`. */
  closed: boolean;
}

export function fail(answer: Answer, { notice, timedOut, closed }: Failure): void {
  const spec = EVENTS[answer.event];
  const denies = spec.specific?.includes("decision");
  if (closed && !spec.ignoresOnFailure && (spec.blocks || !spec.collected)) {
    answer.because("failed-closed", 'With `onFailure: "block"`, the failure counts as exit 2.');
    const label = `${timedOut ? "timed out" : "failed"}; blocking because onFailure is "block"`;
    const reason = notice && !timedOut ? `${label}\n${notice}` : label;
    block(answer, { how: "That", reason, named: true, effect: denies ? REQUEST_DENIED : undefined });
    return answer.comesTo("failed");
  }
  if (closed) answer.because("on-failure-ignored", `\`onFailure\` has no effect on ${answer.event}.`);

  const onTimeout = spec.onTimeout ?? (spec.collected ? undefined : { outcome: "failed" });
  const effect = answer.say("failure", notice, { effect: timedOut ? onTimeout : undefined });
  const shown = effect.note ?? `The error is shown to ${readersOf(effect)}.`;
  const instead = spec.answers.block.outcome === "blocked" ? ": it takes exit 2 or a JSON decision to block" : "";
  if (effect.outcome === "blocked")
    answer.because("blocked", `${timedOut ? "A timeout" : "Any failure"} blocks on ${answer.event}. ${shown}`);
  else answer.because("failed-open", `That counts as a failure, which stops nothing${instead}. ${shown}`);
}

export function halt(answer: Answer, stopReason: string, how = "`continue: false`"): void {
  const effect = answer.say("stop", stopReason);
  if (effect.outcome === "halted")
    answer.because("halted", `${how} ends Claude's turn.`, { unrecorded: effect.unrecorded });
  else answer.because("field-ignored", `${how} is ignored on ${answer.event}.`, { subject: "continue" });
}

/** Passes on text that blocks nothing by itself. */
export function tell(answer: Answer, kind: "text" | "context" | "systemMessage", text: string): void {
  const subject = { text: "stdout", context: "additionalContext", systemMessage: "systemMessage" }[kind];
  const name = kind === "text" ? "Plain stdout" : `\`${subject}\``;
  const effect = answer.say(kind, text);
  const goes = `${name} goes to ${readersOf(effect)}`;
  if (effect.outcome === "blocked") answer.because("context-added", `${goes}, and keeps it working.`, { subject });
  else if (effect.claude) answer.because("context-added", `${goes}.`, { subject, unrecorded: effect.unrecorded });
  else if (effect.user) answer.because("user-told", `${goes}; Claude does not see it.`, { subject });
  else
    answer.because(
      kind === "text" ? "stdout-unread" : "field-ignored",
      `${goes} on ${answer.event}. ${effect.note ?? ""}`.trim(),
      { subject },
    );
}
