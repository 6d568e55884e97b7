import { groupBy } from "@/lib/claude/group-by";
import { ACTORS, type Bar } from "./bars";

export interface PlacedBar extends Bar {
  row: number;
  /** Where the next bar of its row begins, and so how far its label may run. */
  roomUntil: number;
}

export interface Lane {
  key: string;
  hook?: Bar["hook"];
  rows: number;
  bars: PlacedBar[];
}

const MOST_ROWS = 4;
/** In an overview, a plain bar this close to the last adds nothing to the picture. */
const LEAST_APART = 3;
const ALWAYS_SHOWN: string[] = ["You", "Claude", "Tools"];

const isPlain = ({ kind, verdict = "no-objection" }: Bar): boolean => !kind && verdict === "no-objection";

/** Bars that overlap, such as one hook still running from an earlier call, go below one another. */
function laneOf(key: string, bars: Bar[], width: number): Lane {
  const lastIn: PlacedBar[] = [];
  const placed: PlacedBar[] = [];
  for (const bar of bars.toSorted((a, b) => a.left - b.left || b.right - a.right)) {
    const before = placed.at(-1);
    if (before && isPlain(bar) && bar.right - before.left < LEAST_APART) continue;
    const free = lastIn.findIndex(({ right }) => right <= bar.left + 0.01);
    const row = free === -1 ? Math.min(lastIn.length, MOST_ROWS - 1) : free;
    const neighbour = lastIn[row];
    if (neighbour) neighbour.roomUntil = bar.left;
    placed.push((lastIn[row] = { ...bar, row, roomUntil: width }));
  }
  return { key, hook: bars[0]?.hook, rows: Math.max(lastIn.length, 1), bars: placed };
}

/** The actors, then each hook in the order in which it first started. */
export function lanesOf(bars: Bar[], width: number): Lane[] {
  const byLane = groupBy(bars, ({ lane }) => lane);
  const actors = ACTORS.filter((actor) => byLane.has(actor) || ALWAYS_SHOWN.includes(actor));
  return [...new Set([...actors, ...byLane.keys()])].map((key) => laneOf(key, byLane.get(key) ?? [], width));
}
