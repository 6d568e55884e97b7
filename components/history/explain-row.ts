import type { RecordedEvent } from "@/lib/check/replay/recorded";
import { resultOf, type ReplayRow } from "@/lib/check/replay/result";
import type { Trace } from "@/lib/claude/session/trace";
import type { Reading } from "@/lib/sandbox/messages";
import { SandboxLane } from "@/lib/sandbox/replay/lane";
import { readInSandbox } from "@/lib/sandbox/replay/reader";
import type { Replay } from "./history-store";

export interface Explained {
  event: RecordedEvent;
  trace: Trace;
  /** By itself the event comes out differently, so the trace is that of its place in the session. */
  needsState: boolean;
}

const EVENTS_AT_A_TIME = 100;
const GONE = "This is no longer in its transcript, or the file has changed since it was chosen. Drop it again.";

/** The events of a row's session, read again, up to and including its own. */
async function* eventsUpTo(row: ReplayRow, whole: Reading, signal: AbortSignal): AsyncGenerator<RecordedEvent[]> {
  const reading = "pasted" in whole ? whole : { ...whole, sources: whole.sources.slice(row.source, row.source + 1) };
  for await (const { events } of readInSandbox(reading, signal)) {
    const index = events.findIndex(({ facts }) => facts.id === row.id);
    yield index < 0 ? events : events.slice(0, index + 1);
    if (index >= 0) return;
  }
}

export async function eventOf(row: ReplayRow, { kept, reading }: Replay, signal: AbortSignal): Promise<RecordedEvent> {
  let event = kept.get(row.id);
  if (!event) for await (const events of eventsUpTo(row, reading, signal)) event = events.at(-1);
  if (event?.facts.id !== row.id) throw new Error(GONE);
  return event;
}

/** Runs a row again, this time keeping the whole trace. */
export async function explainRow(row: ReplayRow, replay: Replay, signal: AbortSignal): Promise<Explained> {
  const event = await eventOf(row, replay, signal);
  const lane = new SandboxLane(replay.workspace, signal);
  try {
    const trace = await lane.explain(event, true);
    const { kind, says } = resultOf(trace);
    const session = replay.rows.filter((other) => other.session === row.session && other.id !== row.id);
    const hasState = [row, ...session].some(({ leftState }) => leftState);
    const mayNeedState = row.session !== "" && row.happened !== "invalid" && hasState;
    if (!mayNeedState || (kind === row.kind && says === row.says)) return { event, trace, needsState: false };

    const ids = new Set(session.map(({ id }) => id));
    let isFirst = true;
    for await (const events of eventsUpTo(row, replay.reading, signal)) {
      const earlier = events.filter(({ facts, isContext }) => isContext || ids.has(facts.id));
      for (; earlier.length > 0 && !signal.aborted; isFirst = false) {
        earlier.splice(0, (await lane.play(earlier.slice(0, EVENTS_AT_A_TIME), isFirst)).length);
      }
    }
    return { event, trace: await lane.explain(event, isFirst), needsState: !isFirst };
  } finally {
    lane.release();
  }
}
