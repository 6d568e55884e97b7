import { useReplayCounts } from "@/components/store/replay-counts";
import { usePlayground } from "@/components/store/playground";
import type { Batch, RecordedEvent } from "@/lib/check/replay/recorded";
import { eventsToReplay, replay } from "@/lib/check/replay/replay";
import { isQuiet, type ReplayRow } from "@/lib/check/replay/result";
import { many } from "@/lib/check/replay/sentence";
import { messageOf } from "@/lib/claude/input-error";
import { openLanes } from "@/lib/sandbox/replay/lane";
import { readInSandbox } from "@/lib/sandbox/replay/reader";
import { comparisonFor, hasSameHooks } from "./comparison";
import { Gatherer } from "./gatherer";
import { useHistory, type Replay } from "./history-store";
import { readingOf, sizeOf } from "./reading";

/** The table is drawn less often as it grows, which leaves the page's thread to the user. */
const drawingPause = (rows: number): number => 120 + rows / 60;
const EARLY_BATCH = 20;

type Early = Map<string, { row: ReplayRow; event: RecordedEvent }>;

let controller = new AbortController();
/** The rows that last had a verdict. They outlast a replay that a further edit cuts short. */
let early: Early = new Map();
let ended: Promise<void> = Promise.resolve();

function rowsWithVerdicts({ rows, kept }: Replay): Early {
  const found: Early = new Map();
  for (const row of rows) {
    const event = isQuiet(row.kind) ? undefined : kept.get(row.id);
    if (event) found.set(row.id, { row, event });
  }
  return found;
}

async function* batchesOf(rows: Early): AsyncGenerator<Batch> {
  const events = Array.from(rows.values(), ({ event }) => ({ ...event, isAlone: true }));
  while (events.length > 0)
    yield { session: "", source: 0, events: events.splice(0, EARLY_BATCH), size: 0, broken: [], unreadable: [] };
}

/** What the map's counts are of. */
function basisOf({ input, status, summary }: Replay): string {
  const noun = { transcripts: "replayed call", sample: "made-up call", pasted: "pasted line" }[input.kind];
  return many(summary.toolCalls, noun) + (status === "stopped" ? ", stopped early" : "");
}

function shareCounts(): void {
  const { replay: last } = useHistory.getState();
  const isCurrent = last && last.status !== "running" && hasSameHooks(last.workspace, usePlayground.getState().saved);
  const counts = isCurrent ? { byHook: new Map(Object.entries(last.summary.hooks)), basis: basisOf(last) } : {};
  useReplayCounts.setState(counts, true);
}
useHistory.subscribe(({ replay: now }, { replay: before }) => now !== before && shareCounts());
usePlayground.subscribe(({ saved }, before) => saved !== before.saved && shareCounts());

async function play(begun: Replay, gatherer: Gatherer, firstTried: Early, signal: AbortSignal): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function draw(changes: Partial<Replay> = {}): void {
    clearTimeout(timer);
    timer = undefined;
    const shown = useHistory.getState().replay;
    if (shown?.reading !== begun.reading) return;
    useHistory.setState({ replay: { ...shown, ...gatherer.soFar("status" in changes), ...changes } });
  }
  const drawSoon = (): unknown => (timer ??= setTimeout(draw, gatherer.count > 0 ? drawingPause(gatherer.count) : 0));
  const lanes = openLanes(begun.workspace, signal);
  try {
    await replay(batchesOf(firstTried), {
      lanes,
      signal,
      onRows(rows) {
        for (const { id, kind, hooks, says } of rows) {
          const before = firstTried.get(id);
          if (before) gatherer.addEarly({ ...before.row, kind, hooks, says }, before.event);
        }
        drawSoon();
      },
    });
    await replay(readInSandbox(begun.reading, signal), {
      lanes,
      signal,
      onRead: (batch) => gatherer.addReading(batch),
      onRows(...played) {
        drawSoon();
        gatherer.add(...played);
      },
    });
    if (!signal.aborted) draw({ status: "done" });
  } catch (error) {
    if (!signal.aborted) draw({ status: "stopped", error: messageOf(error) });
  } finally {
    if (signal.reason === "stopped") draw({ status: "stopped" });
    clearTimeout(timer);
    for (const lane of lanes) lane.release();
  }
}

/** Ends the replay that is under way, because another is about to take its place. */
export function abandonReplay(): void {
  controller.abort();
}

/** True if the edit that ended a replay was undone before the next could begin. */
export const isAbandoned = (): boolean =>
  controller.signal.aborted && useHistory.getState().replay?.status === "running";

/** At the user's request. What has been replayed so far stands as the result. */
export function stopReplay(): void {
  const { replay: shown } = useHistory.getState();
  controller.abort("stopped");
  if (shown) useHistory.setState({ replay: { ...shown, status: "stopped" } });
}

export function startReplay(): void {
  const state = useHistory.getState();
  const { input, scope, replay: last } = state;
  if (!input) return;
  abandonReplay();
  const { signal } = (controller = new AbortController());
  const { saved: workspace, workspaceId } = usePlayground.getState();
  const { projectDir } = workspace.environment;

  const readsTheSame =
    last?.input === input && last.scope === scope && last.workspace.environment.projectDir === projectDir;
  if (!readsTheSame) early = new Map();
  else if (last.status !== "running") early = rowsWithVerdicts(last);

  const comparison = comparisonFor(workspace, last, state.comparison);
  const hadVerdicts = Object.values(comparison.baselines ?? {}).flatMap(({ eventsWithVerdicts }) => eventsWithVerdicts);
  const events = eventsToReplay(workspace, hadVerdicts);
  const reading = readingOf(input, scope, projectDir, events);
  const gatherer = new Gatherer(sizeOf(reading));
  const begun: Replay = {
    workspace,
    workspaceId,
    input,
    scope,
    reading,
    events,
    status: "running",
    ...gatherer.soFar(false),
  };
  // Pasted lines are replayed at each pause in the typing, and the table would blink.
  const meanwhile = input.kind === "pasted" && last && { rows: last.rows, summary: last.summary };
  useHistory.setState({ replay: { ...begun, ...meanwhile }, comparison });
  // The last replay hands its warm sandboxes back first.
  const firstTried = early;
  ended = ended.then(() => play(begun, gatherer, firstTried, signal));
}

export function forgetReplay(): void {
  abandonReplay();
  early = new Map();
}
