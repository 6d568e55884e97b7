import type { Answer, Said } from "./answer";
import { EVENTS, type EventName, type EventSpec } from "./events";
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
const isHalt = ({ effect }: Said): boolean => effect.outcome === "halted";

function mergeSpecific(answers: Answer[]): Specific {
  // `defer` outranks `ask`, which outranks `allow`. The first to ask gives the reason; the last wins any other field.
  const deciding = (decision: string): Specific | undefined =>
    answers.find(({ specific }) => specific.permissionDecision === decision)?.specific;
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

interface Timed {
  answer: Answer;
  seconds: number;
}

function inTime(event: EventName, finished: Timed[], reasons: Reason[]): Answer[] {
  const ending = finished.find(({ answer }) => answer.outcome === "halted" || answer.outcome === "blocked");
  const heard = finished.filter(
    ({ seconds }) => !EVENTS[event].endsListening || seconds <= (ending?.seconds ?? Infinity),
  );
  if (heard.length < finished.length) {
    reasons.push({
      code: "precedence",
      text: "Once a hook has ended the turn, those that finish later are not heard.",
    });
  }
  return heard.map(({ answer }) => answer);
}

/** An approval that comes after another hook's question is overruled, and its rewrite with it. */
function withdrawOverruled(answers: Answer[]): void {
  const asking = answers.findIndex(({ specific }) => specific.permissionDecision === "ask");
  for (const answer of asking === -1 ? [] : answers.slice(asking)) {
    if (answer.specific.permissionDecision !== "allow" || !answer.specific.updatedInput) continue;
    answer.withdraw("updatedInput", "it came with an approval, after another hook had asked", "precedence");
  }
}

function whatIsHeard(event: EventName, answers: Answer[], reasons: Reason[]): Heard {
  const { blockHeard, stopHeard, showsLastStop, stopSilences, blockSilencesOthers } = EVENTS[event];
  let heard = answers.flatMap((answer) => answer.said.map((said) => ({ answer, said })));
  const drop = (isDropped: (each: Heard[number]) => boolean, text: string): void => {
    if (heard.some(isDropped)) reasons.push({ code: "precedence", text });
    heard = heard.filter((each) => !isDropped(each));
  };
  drop(
    ({ answer, said }) => answer.outcome === "halted" && stopSilences?.includes(said.effect.outcome) === true,
    "The turn ends, so only the reason for that is passed on.",
  );
  const keepOne = (which: EventSpec["blockHeard"], isRival: (said: Said) => boolean, did: string): void => {
    if (!which) return;
    const kept = heard.filter(({ said }) => isRival(said)).at(which === "first" ? 0 : -1);
    const text = `Several hooks ${did}. Only the reason of the ${which} to finish is passed on.`;
    drop((each) => each !== kept && isRival(each.said), text);
  };
  keepOne(blockHeard, isBlock, "blocked");
  keepOne(stopHeard, isHalt, "ended the turn");
  for (const each of showsLastStop ? heard.filter(({ said }) => isHalt(said)).slice(0, -1) : []) {
    each.said = { ...each.said, effect: { ...each.said.effect, user: undefined } };
  }
  const blocker = heard.find(({ said }) => isBlock(said))?.answer;
  if (blockSilencesOthers && blocker) {
    drop(({ answer }) => answer !== blocker, "After a block, what the other hooks said is dropped.");
  }
  return heard;
}

/** `finished` is in the order that the hooks finished. */
export function combine(event: EventName, finished: Timed[]): Decision {
  const reasons: Reason[] = [];
  const answers = withoutLateDecisions(inTime(event, finished, reasons), reasons);
  withdrawOverruled(answers);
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
