import { InputError } from "@/lib/claude/input-error";
import { listHooks } from "@/lib/claude/settings/entries";
import { traitsOf } from "@/lib/claude/protocol/events";
import type { Setup } from "@/lib/claude/setup";
import type { WantedEvents } from "./read/history";
import { REPLAY_LIMITS, type Batch, type RecordedEvent } from "./recorded";
import type { EventResult, ReplayRow } from "./result";
import { transcriptEvents } from "./so-far";

/** Somewhere that plays one session at a time: a worker, or this thread. */
export interface Lane {
  /** Gives the results of the first few events, and at least one. `isFirst` begins a session. */
  play(events: RecordedEvent[], isFirst: boolean): Promise<EventResult[]>;
}

export interface ReplayOptions {
  lanes: Lane[];
  /** Each session's rows come in order. `events` are theirs, and `size` is the share of the whole that they make up. */
  onRows(rows: ReplayRow[], events: RecordedEvent[], size: number): void;
  /** Told of each batch as it is read. */
  onRead?(batch: Batch): void;
  /** Ends the replay early, without an error. */
  signal?: AbortSignal;
}

/** Reading runs this far ahead, in characters of payload, to find a session for every lane. */
const READ_AHEAD = 32 * 1024 * 1024;
const EVENTS_AT_A_TIME = 100;
const TOO_MANY = `The replay ended at its limit of ${REPLAY_LIMITS.events.toLocaleString("en")} events. Choose fewer projects or dates.`;

/** Every call gets a row, and so does each other event that has a hook on it. */
export function eventsToReplay(setup: Setup, also: string[] = []): WantedEvents {
  const hooked = listHooks(setup).flatMap(({ ref }) => [ref.event, traitsOf(ref.event).inAgentFile ?? ref.event]);
  return { replayed: [...new Set(["PreToolUse", ...hooked, ...also])], context: transcriptEvents(setup) };
}

/** Shares the sessions out among the lanes, and plays each in order. */
export async function replay(batches: AsyncIterable<Batch>, options: ReplayOptions): Promise<void> {
  const { onRows, onRead, signal } = options;
  const free = options.lanes.toReversed();
  const waiting: ((lane: Lane) => void)[] = [];
  const sessions: Promise<unknown>[] = [];
  const errors: unknown[] = [];
  const isOver = (): boolean => errors.length > 0 || signal?.aborted === true;
  let ahead = 0;
  let readOn = (): void => {};

  const takeLane = async (): Promise<Lane> => free.pop() ?? new Promise((resolve) => waiting.push(resolve));
  const giveBack = (lane: Lane): unknown => (waiting.shift() ?? free.push.bind(free))(lane);

  async function play(lane: Lane, { session, source, events, size }: Batch, isFirst: boolean): Promise<void> {
    for (let done = 0; done < events.length && !isOver();) {
      const next = events.slice(done, done + EVENTS_AT_A_TIME);
      const results = await lane.play(next, isFirst && done === 0);
      const played = next.slice(0, results.length);
      const rows = played.flatMap(({ facts, isContext }, index) =>
        isContext ? [] : { ...facts, ...(results[index] as EventResult), session, source },
      );
      const theirs = played.filter(({ isContext }) => !isContext);
      if (!isOver()) onRows(rows, theirs, (size * played.length) / events.length);
      done += played.length;
    }
  }

  let current: { session: string; lane: Promise<Lane> } | undefined;
  function queue(batch: Batch): void {
    const isFirst = !batch.session || batch.session !== current?.session;
    if (isFirst && current) sessions.push(current.lane.then(giveBack));
    const characters = batch.events.reduce((sum, { json }) => sum + json.length, 0);
    ahead += characters;
    const lane = (isFirst || !current ? takeLane() : current.lane).then(async (lane) => {
      await play(lane, batch, isFirst).catch((error: unknown) => errors.push(error));
      ahead -= characters;
      readOn();
      return lane;
    });
    current = { session: batch.session, lane };
  }

  let count = 0;
  try {
    for await (const batch of batches) {
      if (isOver()) break;
      onRead?.(batch);
      const events = batch.events.slice(0, REPLAY_LIMITS.events - count);
      count += events.length;
      if (events.length > 0) queue({ ...batch, events });
      if (events.length < batch.events.length) throw new InputError(TOO_MANY);
      if (events.length === 0) onRows([], [], batch.size);
      while (ahead > READ_AHEAD) await new Promise<void>((resolve) => (readOn = resolve));
    }
  } finally {
    await Promise.all([...sessions, current?.lane]);
  }
  if (errors.length > 0 && !signal?.aborted) throw errors[0];
}
