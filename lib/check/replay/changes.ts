import { holdsBack, isQuiet, type ReplayKind, type ReplayRow } from "./result";

export const CHANGES = ["newly blocked", "newly let through", "otherwise changed"] as const;
export type Change = (typeof CHANGES)[number];

/** An earlier replay, as far as a comparison needs it. */
export interface Baseline {
  kinds: ReadonlyMap<string, ReplayKind>;
  /** The events that it replayed. No hook was set on any other. */
  events: readonly string[];
  /** Those on which a hook had something to say. They are replayed again even when their hooks are gone. */
  eventsWithVerdicts: readonly string[];
}

export function baselineOf(rows: ReplayRow[], events: readonly string[]): Baseline {
  return {
    kinds: new Map(rows.map(({ id, kind }) => [id, kind])),
    events,
    eventsWithVerdicts: [...new Set(rows.flatMap(({ event, kind }) => (isQuiet(kind) ? [] : event)))],
  };
}

/** Undefined for a row that the earlier replay did not reach. */
export function kindBefore({ id, event }: ReplayRow, { kinds, events }: Baseline): ReplayKind | undefined {
  return events.includes(event) ? kinds.get(id) : "never-started";
}

export function changeIn(row: ReplayRow, baseline: Baseline): Change | undefined {
  const [before, now] = [kindBefore(row, baseline), row.kind];
  if (!before || before === now || (isQuiet(before) && isQuiet(now))) return undefined;
  if (holdsBack(now) && !holdsBack(before)) return "newly blocked";
  const goesAhead = !holdsBack(now) && now !== "asks" && now !== "gap";
  return goesAhead && (holdsBack(before) || before === "asks") ? "newly let through" : "otherwise changed";
}
