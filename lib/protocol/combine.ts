import type { Answer, Said } from "./answer";
import { EVENTS, type EventName } from "./events";
import type { Specific } from "./output-schema";
import type { Reason } from "./reasons";
import { strongest, type VerdictKind } from "./verdict";

/** What all the hooks on one event come to together. */
export interface Decision {
  outcome: VerdictKind;
  blocked: boolean;
  halted: boolean;
  specific: Specific;
  /** What is passed on, in order. */
  heard: { answer: Answer; said: Said }[];
  reasons: Reason[];
}

const isBlock = ({ kind, effect }: Said): boolean => kind === "block" && effect.outcome === "blocked";

function mergeSpecific(answers: Answer[]): Specific {
  // An `ask` outranks an `allow`. Otherwise the last hook to finish wins each field.
  const asking = answers.findLast(({ specific }) => specific.permissionDecision === "ask")?.specific;
  const merged: Specific = Object.assign({}, ...answers.map(({ specific }) => specific));
  const watchPaths = answers.flatMap(({ specific }) => specific.watchPaths ?? []);
  return { ...merged, ...asking, ...(merged.watchPaths && { watchPaths }) };
}

function precedence(answers: Answer[], outcome: VerdictKind): Reason[] {
  const deciding = answers.filter((answer) => ["blocked", "asks", "allowed", "rewritten"].includes(answer.outcome));
  const texts: string[] = [];
  if (outcome !== "halted" && new Set(deciding.map((answer) => answer.outcome)).size > 1) {
    texts.push("The hooks disagree. A block outranks a question, and a question outranks an approval.");
  }
  if (deciding.filter((answer) => answer.outcome === "rewritten").length > 1) {
    texts.push("Several hooks rewrote it. They run at the same time, and the last to finish wins.");
  }
  return texts.map((text) => ({ code: "precedence", text }));
}

/** `finished` is in the order that the hooks finished. */
export function combine(event: EventName, finished: Answer[]): Decision {
  const spec = EVENTS[event];
  const reasons: Reason[] = [];
  let answers = finished;

  const [decider, ...overruled] = finished.filter(({ specific }) => specific.decision);
  if (decider && overruled.length > 0) {
    answers = finished.filter((answer) => !overruled.includes(answer));
    reasons.push({ code: "precedence", text: "Several hooks decided. The first to finish wins." });
  }

  let heard = answers.flatMap((answer) => answer.said.map((said) => ({ answer, said })));
  const blocks = heard.filter(({ said }) => isBlock(said));
  if (spec.blockHeard && blocks.length > 1) {
    const kept = blocks.at(spec.blockHeard === "first" ? 0 : -1);
    heard = heard.filter((each) => each === kept || !isBlock(each.said));
    const text = `Several hooks blocked. Only the reason of the ${spec.blockHeard} to finish is passed on.`;
    reasons.push({ code: "precedence", text });
  }

  const outcome = strongest(answers.map((answer) => answer.outcome));
  return {
    outcome,
    blocked: outcome === "blocked" || blocks.length > 0,
    halted: outcome === "halted",
    specific: mergeSpecific(answers),
    heard,
    reasons: [...reasons, ...precedence(answers, outcome)],
  };
}
