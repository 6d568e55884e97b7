import { traitsOf } from "@/lib/claude/protocol/events";
import { own, textOf } from "@/lib/claude/protocol/json";
import type { VerdictKind } from "@/lib/claude/protocol/verdict";
import type { EventStep, Step } from "@/lib/claude/session/trace";
import { hasTimedOut } from "./bars";
import { durationOf, isNoticeable, timesOf } from "./duration";
import { isStop, stopLoops } from "./loops";

const CALL_NOUNS = { Edit: "edit", Write: "edit", NotebookEdit: "edit", Bash: "command", Read: "read" };
const LIST = new Intl.ListFormat("en-GB");

function counts(steps: Step[], events: EventStep[]): string[] {
  const cameTo = (kind: VerdictKind): number =>
    steps.filter((step) => step.verdict?.kind === kind && (kind !== "blocked" || !isStop(step))).length;
  const runs = events.flatMap(({ hooks }) => hooks);
  const counted = Object.entries({
    blocked: cameTo("blocked"),
    asked: cameTo("asks"),
    rewritten: cameTo("rewritten"),
    halted: cameTo("halted"),
    "timed out": runs.filter(hasTimedOut).length,
    failed: runs.filter((run) => run.outcome === "failed" && !hasTimedOut(run)).length,
    "with no verdict": cameTo("unknown"),
  }).flatMap(([word, count]) => (count > 0 ? `${count} ${word}` : []));
  const sentBack = stopLoops(steps).reduce((sum, loop) => sum + loop.sentBack, 0);
  return sentBack > 0 ? [...counted, `sent back ${timesOf(sentBack)}`] : counted;
}

/** For each kind of occasion, such as an edit, the scripted seconds that each one waited for hooks. */
function waitsOf(events: EventStep[]): Map<string, Map<unknown, number>> {
  const waits = new Map<string, Map<unknown, number>>();
  const add = (noun: string, occasion: unknown, seconds: number): void => {
    const each = waits.get(noun) ?? new Map<unknown, number>();
    waits.set(noun, each.set(occasion, (each.get(occasion) ?? 0) + seconds));
  };
  // A permission request does not name its call.
  let call: unknown;
  let hasBegun = false;
  for (const { event, payload, timing, turn, verdict } of events) {
    const tool = textOf(payload.tool_name);
    call = payload.tool_use_id ?? call;
    hasBegun ||= turn !== undefined;
    const isWait = isNoticeable(timing.scripted);
    if (tool && (isWait || verdict.kind !== "blocked"))
      add(own(CALL_NOUNS, tool) ?? `${tool} call`, call, timing.scripted);
    else if (turn !== undefined && (isWait || traitsOf(event).submitsPrompt)) add("turn", turn, timing.scripted);
    else if (isWait) add(hasBegun || "reason" in payload ? "exit" : "start", 0, timing.scripted);
  }
  return waits;
}

function costs(events: EventStep[]): string[] {
  const phrases = Array.from(waitsOf(events), ([noun, each]) => {
    const [least, most] = [Math.min(...each.values()), Math.max(...each.values())];
    const amount = `${durationOf(least) === durationOf(most) ? "" : "up to "}${durationOf(most)}`;
    return { noun, most, text: `${amount} to ${noun === "start" || noun === "exit" ? "the" : "each"} ${noun}` };
  });
  const rank = (noun: string): number => ["turn", "start", "exit"].indexOf(noun);
  return phrases
    .filter(({ most }) => isNoticeable(most))
    .sort((a, b) => rank(a.noun) - rank(b.noun))
    .map(({ text }) => text);
}

/** A session in one line. Only scripted time that Claude Code waited for is counted. */
export function sumUp(steps: Step[]): string {
  const events = steps.filter((step) => step.kind === "event");
  const happened = counts(steps, events).join(", ") || "nothing blocked";
  const added = costs(events);
  const sentence = added.length > 0 ? `${happened}; hooks add ${LIST.format(added)}` : happened;
  return `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}`;
}
