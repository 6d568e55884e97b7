import { timeAt, xAt, type Axis } from "./axis";

export interface Tick {
  x: number;
  seconds: number;
}

const ROUND_SECONDS = [3600, 600, 60, 30, 10, 5, 1, 0.5, 0.1];
const SPACING = 96;
const LEAST_SPACING = 72;

function roundestBetween(from: number, to: number): number | undefined {
  const fitting = ROUND_SECONDS.filter((round) => round >= from / 100);
  const candidates = fitting.map((round) => Number((Math.ceil(from / round) * round).toFixed(1)));
  return candidates.find((seconds) => seconds <= to);
}

/** The roundest time in each stretch of the axis, wherever the clock passes one. */
export function ticksOf(axis: Axis): Tick[] {
  const ticks: Tick[] = [{ x: 0, seconds: 0 }];
  for (let left = LEAST_SPACING; left < axis.width - LEAST_SPACING; left += SPACING) {
    const last = ticks.at(-1) as Tick;
    const from = timeAt(axis, Math.max(left, last.x + LEAST_SPACING));
    const seconds = roundestBetween(from, timeAt(axis, Math.min(left + SPACING, axis.width - LEAST_SPACING / 2)));
    if (seconds !== undefined && seconds > last.seconds) ticks.push({ x: xAt(axis, seconds), seconds });
  }
  return ticks;
}
