// Most steps take no time and a few take minutes, so the axis is elastic: every step has room, and scripted time is to scale.
import { STAND_INS } from "@/lib/claude/session/stand-ins";
import { hookRunsIn, type Step, type Timing } from "@/lib/claude/session/trace";
import { isNoticeable } from "./duration";

/** One step, or the time between two. Columns follow one another without a gap. */
export interface Column {
  /** Absent between steps. */
  step?: number;
  isIdle?: boolean;
  from: number;
  to: number;
  scripted: number;
  /** Its share of the room that does not depend on time. */
  weight: number;
}

export interface PlacedColumn extends Column {
  left: number;
  right: number;
}

export interface Axis {
  columns: PlacedColumn[];
  /** By the step's index. */
  steps: PlacedColumn[];
  width: number;
  /** Pixels for a weight of 1, and for a scripted second. */
  unit: number;
  perSecond: number;
}

const QUIET_WEIGHT = 0.25;
const WEIGHTS: Partial<Record<Step["kind"], number>> = { prompt: 2, tool: 1.5, request: 0.6 };
const SHARE_FOR_TIME = 0.42;
const READABLE_UNIT = 15;

export const isQuiet = (step: Step): boolean =>
  step.kind === "event" && step.verdict.kind === "never-started" && step.messages.length === 0;

const endOf = ({ timing }: { timing?: Timing }): number => (timing ? timing.at + timing.seconds : 0);

function weightOf(step: Step): number {
  return isQuiet(step) ? QUIET_WEIGHT : (WEIGHTS[step.kind] ?? 1);
}

/** For each step, the earliest start among it and all that follow: a call is listed after what happens inside it. */
function earliestStarts(steps: Step[]): number[] {
  let earliest = Infinity;
  return steps
    .toReversed()
    .map(({ timing }) => (earliest = Math.min(earliest, timing.at)))
    .reverse();
}

export function columnsOf(steps: Step[]): Column[] {
  const earliest = earliestStarts(steps);
  const columns: Column[] = [];
  let now = 0;
  for (const [index, step] of steps.entries()) {
    const from = Math.max(now, step.timing.at);
    if (isNoticeable(from - now)) {
      const isIdle = (earliest[index] ?? 0) > now;
      const scripted = Math.max(0, from - now - (isIdle ? STAND_INS.pause : 0));
      columns.push({ isIdle, from: now, to: from, scripted, weight: 2 * QUIET_WEIGHT });
    }
    now = Math.max(from, endOf(step));
    const scripted = Math.min(step.timing.scripted, now - from);
    columns.push({ step: index, from, to: now, scripted, weight: weightOf(step) });
  }
  const runs = hookRunsIn(steps);
  const last = runs.reduce((latest, run) => Math.max(latest, endOf(run)), now);
  if (isNoticeable(last - now)) columns.push({ from: now, to: last, scripted: last - now, weight: QUIET_WEIGHT });
  return columns;
}

function totalsOf(columns: Column[]): { weight: number; seconds: number; share: number } {
  const weight = columns.reduce((sum, column) => sum + column.weight, 0);
  const seconds = columns.reduce((sum, column) => sum + column.scripted, 0);
  // A second or two in all should not look like minutes.
  return { weight, seconds, share: SHARE_FOR_TIME * Math.min(1, Math.sqrt(seconds / 10)) };
}

/** The least width at which every step can be told apart and pointed at. */
export function readableWidth(columns: Column[]): number {
  const { weight, share } = totalsOf(columns);
  return (weight * READABLE_UNIT) / (1 - share);
}

export function axisOf(unplaced: Column[], width: number): Axis {
  const { weight, seconds, share } = totalsOf(unplaced);
  const unit = (width * (1 - share)) / (weight || 1);
  const perSecond = (width * share) / (seconds || 1);
  let right = 0;
  const columns = unplaced.map((column) => {
    const left = right;
    right += column.weight * unit + column.scripted * perSecond;
    return { ...column, left, right };
  });
  return { columns, steps: columns.filter(({ step }) => step !== undefined), width, unit, perSecond };
}

/** The first column that passes a test which all later ones pass too, or else the last. */
function firstWhere(columns: PlacedColumn[], passes: (column: PlacedColumn) => boolean): PlacedColumn | undefined {
  let [low, high] = [0, columns.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(columns[middle] as PlacedColumn)) high = middle;
    else low = middle + 1;
  }
  return columns[low];
}

const partWay = (value: number, from: number, to: number): number =>
  to > from ? Math.min(1, Math.max(0, (value - from) / (to - from))) : 0;

/** Where the clock moves on from `time`. */
export function xAt({ columns }: Axis, time: number): number {
  const column = firstWhere(columns, ({ to }) => to > time);
  return column ? column.left + partWay(time, column.from, column.to) * (column.right - column.left) : 0;
}

export function timeAt({ columns }: Axis, x: number): number {
  const column = firstWhere(columns, ({ right }) => right > x);
  return column ? column.from + partWay(x, column.left, column.right) * (column.to - column.from) : 0;
}

/** The step at a position, or the one that comes next. */
export const stepAt = ({ steps }: Axis, x: number): number => firstWhere(steps, ({ right }) => right > x)?.step ?? 0;
