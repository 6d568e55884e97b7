import { EVENTS, type AnswerKind, type Effect, type EventName } from "./events";
import type { Specific } from "./output-schema";
import type { Reason } from "./reasons";
import { strongest, type VerdictKind } from "./verdict";

/** One thing that a hook said, with what the event makes of it. */
export interface Said {
  kind: AnswerKind;
  effect: Effect;
  text: string;
  /** `text` without the leading `[command]: ` that Claude Code adds. */
  reason: string;
}

/** All that one hook's run amounts to. */
export class Answer {
  said: Said[] = [];
  readonly reasons: Reason[] = [];
  /** The fields of `hookSpecificOutput` that take effect. */
  specific: Specific = {};
  /** A background hook that starts a turn of its own when it finishes. */
  wakes = false;
  private outcomes: VerdictKind[] = ["no-objection"];

  constructor(
    readonly event: EventName,
    /** How Claude Code names this hook in notices: its command, URL or prompt. */
    readonly command: string,
  ) {}

  get outcome(): VerdictKind {
    return strongest(this.outcomes);
  }

  because(code: Reason["code"], text: string, more: Partial<Reason> = {}): void {
    this.reasons.push({ code, text, ...more });
  }

  comesTo(outcome: VerdictKind): void {
    this.outcomes.push(outcome);
  }

  say(kind: AnswerKind, reason: string, options: { named?: boolean; effect?: Effect } = {}): Effect {
    const effect = options.effect ?? EVENTS[this.event].answers[kind];
    this.said.push({ kind, effect, reason, text: options.named ? `[${this.command}]: ${reason}` : reason });
    this.comesTo(effect.outcome);
    return effect;
  }

  /** Takes back a rewrite that turns out not to apply. */
  withdraw(subject: keyof Specific, why: string, code: Reason["code"] = "rewrite-rejected"): void {
    this.specific = Object.fromEntries(Object.entries(this.specific).filter(([name]) => name !== subject));
    this.outcomes = this.outcomes.filter((outcome) => outcome !== "rewritten");
    const index = this.reasons.findIndex((reason) => reason.subject === subject);
    this.reasons[index] = { code, subject, text: `\`${subject}\` was dropped: ${why}.` };
  }

  /** Takes back a block that this payload does not allow. */
  overrule(text: string): void {
    this.outcomes = this.outcomes.filter((outcome) => outcome !== "blocked");
    this.said = this.said.filter(({ kind }) => kind !== "block");
    const index = this.reasons.findIndex(({ code }) => code === "blocked");
    this.reasons[index] = { code: "block-ignored", text };
  }

  has(kind: AnswerKind): boolean {
    return this.said.some((each) => each.kind === kind);
  }
}

/** Who is shown an effect's text, as the end of a sentence. */
export function readersOf({ claude, user }: Effect): string {
  if (claude && user) return "Claude and you";
  if (claude) return "Claude";
  return user ? "you" : "nobody";
}
