// What each step puts on the waterfall, and in which lane.
import { subjectOf, callIn } from "@/lib/claude/permissions/match";
import { traitsOf } from "@/lib/claude/protocol/events";
import { VERDICT_LABELS, type VerdictKind } from "@/lib/claude/protocol/verdict";
import type { ActionStep, EventStep, HookRun, HookTiming, Step } from "@/lib/claude/session/trace";
import { hookKey, type HookRef } from "@/lib/claude/settings/hook-ref";
import { xAt, type Axis, type PlacedColumn } from "./axis";
import { durationOf, isNoticeable, timesOf } from "./duration";
import { isStop, stopLoops } from "./loops";

export const ACTORS = ["You", "Claude", "Subagent", "Tools", "Stop loops"] as const;
export type Actor = (typeof ACTORS)[number];

export interface Bar {
  /** An actor, or a hook's key. */
  lane: string;
  hook?: { ref: HookRef; label: string };
  /** The step that pointing at it leads to. */
  step?: number;
  left: number;
  right: number;
  label: string;
  /** The seconds of it that were scripted. Without any, its length is a stand-in. */
  scripted: number;
  verdict?: VerdictKind;
  /** It comes between all others, so its label is shown only where it fits inside. */
  isRoutine?: boolean;
  kind?: "background" | "timeout" | "refused" | "idle" | "loop";
}

export const hasTimedOut = ({ reasons }: HookRun): boolean => reasons.some(({ code }) => code === "timed-out");

function hookLabel(run: HookRun, { scripted, background }: HookTiming, step: EventStep): string {
  if (hasTimedOut(run)) return `Timed out at ${durationOf(scripted)}`;
  const outcome = run.outcome === "blocked" && isStop(step) ? "Sends back" : VERDICT_LABELS[run.outcome];
  return [
    isNoticeable(scripted) && durationOf(scripted),
    background && "in the background",
    run.outcome !== "no-objection" && outcome,
  ]
    .filter(Boolean)
    .join(" · ");
}

function hookBars(axis: Axis, column: PlacedColumn, step: EventStep): Bar[] {
  return step.hooks.flatMap((run): Bar[] => {
    const { hook, timing } = run;
    if (!hook || !timing) return [];
    const left = column.left + (timing.at - step.timing.at) * axis.perSecond;
    const awaited = left + axis.unit + timing.scripted * axis.perSecond;
    const trailing = Math.max(left + axis.unit, xAt(axis, timing.at + timing.seconds));
    return [
      {
        lane: hookKey(hook),
        hook: { ref: hook, label: run.label },
        step: column.step,
        left,
        right: timing.background ? trailing : Math.min(awaited, column.right),
        label: hookLabel(run, timing, step),
        scripted: timing.scripted,
        verdict: run.outcome,
        kind: hasTimedOut(run) ? "timeout" : timing.background ? "background" : undefined,
      },
    ];
  });
}

/** A call that was stopped before it ran still has its place among the tools. */
function refusedBars({ step: index, left, right }: PlacedColumn, { event, payload, verdict }: EventStep): Bar[] {
  const { gatesCall, answersDialog } = traitsOf(event);
  if (!(gatesCall || answersDialog) || verdict.kind !== "blocked") return [];
  const call = callIn(payload);
  const label = `${asLabel(`${call.tool} ${subjectOf(call)}`)} never ran`;
  return [{ lane: "Tools", step: index, left, right, label, scripted: 0, verdict: "blocked", kind: "refused" }];
}

function actorOf({ kind, inSubagent }: ActionStep): Actor {
  if (kind === "tool") return "Tools";
  if (kind !== "request" && kind !== "reply") return "You";
  return inSubagent ? "Subagent" : "Claude";
}

/** The lane already says who acts, and a bar has room for a file's name but not its path. */
const SHORTENINGS: [RegExp, string][] = [
  [/^(You type|The prompt is|Claude says|The subagent says): /, ""],
  [/^(Claude|The subagent) reads what is new$/, "Reads"],
  [/^You are asked, and approve$/, "Approve"],
  [/^You are asked, and refuse$/, "Refuse"],
  [/^You exit$/, "Exit"],
  [/^((?:Read|Write|Edit|NotebookEdit) )\S*[\\/]/, "$1"],
];

const asLabel = (summary: string): string =>
  SHORTENINGS.reduce((text, [pattern, short]) => text.replace(pattern, short), summary.slice(0, 300));

function actionBar(axis: Axis, column: PlacedColumn, step: ActionStep): Bar {
  const { at, scripted } = step.timing;
  const words = asLabel(step.kind === "tool" ? step.summary.replace(/ runs$/, "") : step.summary);
  return {
    lane: actorOf(step),
    step: column.step,
    left: at < column.from ? xAt(axis, at) : column.left,
    right: column.right,
    label: isNoticeable(scripted) ? `${durationOf(scripted)} · ${words}` : words,
    scripted,
    verdict: step.verdict?.kind,
    isRoutine: step.kind === "request",
    kind: step.reasons ? "refused" : undefined,
  };
}

function loopBars(axis: Axis, steps: Step[]): Bar[] {
  return stopLoops(steps).map(({ first, last, sentBack, isCapped }) => ({
    lane: "Stop loops",
    step: first,
    left: axis.steps[first]?.left ?? 0,
    right: axis.steps[last]?.right ?? 0,
    label: `Sent back ${timesOf(sentBack)}${isCapped ? ", and never let go" : ""}`,
    scripted: 0,
    kind: "loop",
  }));
}

export function barsOf(steps: Step[], axis: Axis): Bar[] {
  const bars = axis.columns.flatMap((column): Bar[] => {
    const { left, right, scripted, isIdle } = column;
    const step = steps[column.step ?? -1];
    if (step?.kind === "event") return [...refusedBars(column, step), ...hookBars(axis, column, step)];
    if (step) return [actionBar(axis, column, step)];
    if (!isIdle || !isNoticeable(scripted)) return [];
    return [{ lane: "You", left, right, label: `Idle ${durationOf(scripted)}`, scripted, kind: "idle" }];
  });
  return [...bars, ...loopBars(axis, steps)];
}
