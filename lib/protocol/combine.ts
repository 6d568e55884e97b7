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
  // `defer` outranks `ask`, which outranks `allow`. Otherwise the last hook to finish wins each field.
  const deciding = (decision: string): Specific | undefined =>
    answers.findLast(({ specific }) => specific.permissionDecision === decision)?.specific;
  const { permissionDecision, permissionDecisionReason } = deciding("defer") ?? deciding("ask") ?? {};
  const merged: Specific = Object.assign({}, ...answers.map(({ specific }) => specific));
  const watchPaths = answers.flatMap(({ specific }) => specific.watchPaths ?? []);
  return {
    ...merged,
    ...(permissionDecision && { permissionDecision, permissionDecisionReason }),
    ...(merged.watchPaths && { watchPaths }),
  };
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

type Heard = Decision["heard"];

/** The first PermissionRequest decision to arrive settles the dialog. */
function withoutLateDecisions(answers: Answer[], reasons: Reason[]): Answer[] {
  const late = answers.filter(({ specific }) => specific.decision).slice(1);
  if (late.length > 0) reasons.push({ code: "precedence", text: "Several hooks decided. The first to finish wins." });
  return answers.filter((answer) => !late.includes(answer));
}

function whatIsHeard(event: EventName, answers: Answer[], reasons: Reason[]): Heard {
  const { blockHeard, stopSilences } = EVENTS[event];
  let heard = answers.flatMap((answer) => answer.said.map((said) => ({ answer, said })));
  const drop = (isDropped: (each: Heard[number]) => boolean, text: string): void => {
    if (heard.some(isDropped)) reasons.push({ code: "precedence", text });
    heard = heard.filter((each) => !isDropped(each));
  };
  if (answers.some(({ outcome }) => outcome === "halted")) {
    drop(
      ({ said }) => said.effect.outcome === stopSilences,
      "The turn ends, so only the reason for that is passed on.",
    );
  }
  if (blockHeard) {
    const kept = heard.filter(({ said }) => isBlock(said)).at(blockHeard === "first" ? 0 : -1);
    const text = `Several hooks blocked. Only the reason of the ${blockHeard} to finish is passed on.`;
    drop((each) => each !== kept && isBlock(each.said), text);
  }
  return heard;
}

/** `finished` is in the order that the hooks finished. */
export function combine(event: EventName, finished: Answer[]): Decision {
  const reasons: Reason[] = [];
  const answers = withoutLateDecisions(finished, reasons);
  const heard = whatIsHeard(event, answers, reasons);
  const specific = mergeSpecific(answers);
  const isDeferred = ({ outcome }: Answer): boolean =>
    specific.permissionDecision === "defer" && (outcome === "asks" || outcome === "allowed");
  const outcome = strongest(answers.map((answer) => (isDeferred(answer) ? "no-objection" : answer.outcome)));
  return {
    outcome,
    blocked: outcome === "blocked" || heard.some(({ said }) => isBlock(said)),
    halted: outcome === "halted",
    specific,
    heard,
    reasons: [...reasons, ...precedence(answers, outcome)],
  };
}
