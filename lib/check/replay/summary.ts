import type { Batch, BrokenLine } from "./recorded";
import type { ReplayKind, ReplayRow } from "./result";

export type Counts = Partial<Record<ReplayKind, number>>;

export interface HookSummary {
  starts: number;
  outcomes: Counts;
  seconds: number;
}

/** Plain data, which can be printed as JSON. */
export interface Summary {
  toolCalls: number;
  sessions: number;
  /** By event. A run that met a gap is counted as "gap" alone. */
  verdicts: Record<string, Counts>;
  /** By `hookKey`. A hook that never started is not here. */
  hooks: Record<string, HookSummary>;
  /** What `sleep` and scripted durations would have added. An event's hooks run side by side. */
  waitSeconds: number;
  /** Events whose `tool_response` was put together from the result's text. */
  rebuiltResults: number;
  /** `named` holds the first few. */
  brokenLines: { count: number; named: BrokenLine[] };
  unreadableFiles: string[];
}

const MOST_NAMED = 50;

function count(counts: Counts, kind: ReplayKind): void {
  counts[kind] = (counts[kind] ?? 0) + 1;
}

/** Adds up a replay as it goes. */
export class Tally {
  private readonly sessions = new Set<string>();
  readonly summary: Summary = {
    toolCalls: 0,
    sessions: 0,
    verdicts: {},
    hooks: {},
    waitSeconds: 0,
    rebuiltResults: 0,
    brokenLines: { count: 0, named: [] },
    unreadableFiles: [],
  };

  addRows(rows: ReplayRow[]): void {
    const { summary } = this;
    for (const { event, kind, hooks, session, isRebuilt } of rows) {
      if (event === "PreToolUse") summary.toolCalls++;
      if (session) summary.sessions = this.sessions.add(session).size;
      if (isRebuilt && hooks.length > 0) summary.rebuiltResults++;
      count((summary.verdicts[event] ??= {}), kind);
      summary.waitSeconds += Math.max(0, ...hooks.map(({ seconds }) => seconds));
      for (const { key, outcome, seconds } of hooks) {
        const hook = (summary.hooks[key] ??= { starts: 0, outcomes: {}, seconds: 0 });
        hook.starts++;
        hook.seconds += seconds;
        count(hook.outcomes, outcome);
      }
    }
  }

  addReading({ broken, unreadable }: Batch): void {
    const { brokenLines, unreadableFiles } = this.summary;
    brokenLines.count += broken.length;
    brokenLines.named.push(...broken.slice(0, MOST_NAMED - brokenLines.named.length));
    unreadableFiles.push(...unreadable);
  }
}

export function totalsOf({ verdicts }: Summary): Counts {
  const totals: Counts = {};
  for (const [kind, number] of Object.values(verdicts).flatMap(Object.entries)) {
    totals[kind as ReplayKind] = (totals[kind as ReplayKind] ?? 0) + number;
  }
  return totals;
}
