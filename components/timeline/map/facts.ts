import type { Stage } from "@/components/lifecycle/layout";
import type { ReplayCounts } from "@/components/store/replay-counts";
import { VERDICT_LOOK } from "@/components/ui/verdict-look";
import { figure, many } from "@/lib/check/replay/sentence";
import { EVENT_NAMES, isEventName } from "@/lib/claude/protocol/events";
import { VERDICT_KINDS } from "@/lib/claude/protocol/verdict";
import { counted } from "@/lib/machine/counted";
import type { ShownHook } from "../use-hooks";

/** What the map, its picture and its table all show. */
export interface MapFacts {
  name: string;
  hooks: Map<string, ShownHook[]>;
  /** From the last replay, by the hook's key. */
  counts?: ReplayCounts["byHook"];
  basis?: ReplayCounts["basis"];
}

export const isOff = ({ at }: ShownHook): boolean => typeof at === "number";

export const detailOf = ({ matcher, layer }: ShownHook): string => [matcher, layer].filter(Boolean).join(" · ");

/** As in "412 runs · 3 blocked". */
export function replayNote({ counts }: MapFacts, hook: ShownHook): string | undefined {
  if (!counts || isOff(hook)) return undefined;
  const { starts = 0, outcomes = {} } = counts.get(hook.key) ?? {};
  if (starts === 0) return "Never ran in the replay";
  const telling = VERDICT_KINDS.filter((kind) => outcomes[kind] && kind !== "no-objection" && kind !== "never-started");
  const parts = telling.map((kind) => `${figure(outcomes[kind] ?? 0)} × ${VERDICT_LOOK[kind].label}`);
  const gaps = outcomes.gap ? [`${figure(outcomes.gap)} met a gap`] : [];
  return [many(starts, "run"), ...parts, ...gaps].join(" · ");
}

export function summaryOf({ hooks, basis }: MapFacts): string {
  const all = [...hooks.values()].flat();
  const on = all.filter((hook) => !isOff(hook));
  const events = new Set(on.map(({ event }) => event).filter(isEventName));
  const problems = all.flatMap((hook) => hook.problems).length;
  return [
    on.length > 0
      ? `${counted(on.length, "hook")} on ${events.size} of ${EVENT_NAMES.length} events`
      : `No hook on any of the ${EVENT_NAMES.length} events`,
    on.length < all.length && `${all.length - on.length} switched off`,
    problems > 0 && counted(problems, "problem"),
    basis && `counts from ${basis}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function countIn(events: Stage["events"], { hooks }: MapFacts): number {
  return events.reduce((sum, event) => sum + (hooks.get(event)?.length ?? 0), 0);
}

/** A stage's share of the width: wider cards are shorter, so a busy stage still fits. */
export function shareOf({ events }: Stage, facts: MapFacts): number {
  return 1 + Math.min(Math.max(countIn(events, facts) - 2, 0), 16) / 12;
}
