import type { Stage } from "@/components/lifecycle/layout";
import type { ReplayCount } from "@/components/store/replay-counts";
import { VERDICT_LOOK } from "@/components/ui/verdict-look";
import { EVENT_NAMES, isEventName } from "@/lib/claude/protocol/events";
import { VERDICT_KINDS } from "@/lib/claude/protocol/verdict";
import { counted } from "@/lib/machine/counted";
import type { ShownHook } from "../use-hooks";

/** What the map, its picture and its table all show. */
export interface MapFacts {
  name: string;
  hooks: Map<string, ShownHook[]>;
  /** From the last replay, by the hook's key. */
  counts?: ReadonlyMap<string, ReplayCount>;
}

export const isOff = ({ at }: ShownHook): boolean => typeof at === "number";

export const detailOf = ({ matcher, layer }: ShownHook): string => [matcher, layer].filter(Boolean).join(" · ");

/** As in "412 runs · 3 blocked". */
export function replayNote({ counts }: MapFacts, hook: ShownHook): string | undefined {
  if (!counts || isOff(hook)) return undefined;
  const { starts = 0, outcomes = {} } = counts.get(hook.key) ?? {};
  if (starts === 0) return "Never ran in the replay";
  const telling = VERDICT_KINDS.filter((kind) => outcomes[kind] && kind !== "no-objection" && kind !== "never-started");
  const parts = telling.map((kind) => `${outcomes[kind]?.toLocaleString("en")} × ${VERDICT_LOOK[kind].label}`);
  return [counted(starts, "run"), ...parts].join(" · ");
}

export function summaryOf({ hooks }: MapFacts): string {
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
