import { simulateInSandbox } from "@/lib/sandbox/client";
import { forgetUnfinishedRuns, hasUnfinishedRun } from "@/lib/sandbox/unfinished-runs";
import type { Trace } from "@/lib/claude/session/trace";
import type { Workspace } from "@/lib/workspace/format";
import { messageOf } from "@/lib/claude/input-error";
import { useRun } from "./run";
import { usePlayground, type PlaygroundState } from "./playground";

// Problems wait for a pause in the typing, so that they neither flicker nor hold up the next verdict.
const PAUSE_BEFORE_FINDINGS_MS = 200;

const PAUSED =
  "The last run never finished, and may have taken the tab with it. Look for a script that fills memory or never ends, then run again.";

let current = new AbortController();
let earlierVisitChecked: Promise<void> | undefined;

const inputsOf = (workspace: Workspace): unknown[] => [
  workspace.files,
  workspace.environment,
  workspace[workspace.mode],
];

async function runOnce(workspace: Workspace, signal: AbortSignal): Promise<void> {
  let trace: Trace | undefined;
  let error: string | undefined;
  await (earlierVisitChecked ??= hasUnfinishedRun().then((paused) => useRun.setState({ paused })));
  const start = performance.now();
  if (!useRun.getState().begun) useRun.setState({ begun: true });
  try {
    if (useRun.getState().paused) error = PAUSED;
    else trace = await simulateInSandbox(workspace, workspace[workspace.mode], { signal });
  } catch (failure) {
    error = messageOf(failure);
  }
  if (signal.aborted) return;
  // Read by the benchmark, and shown in the browser's profiler. Only the latest is kept.
  performance.clearMeasures("hookline:run");
  performance.measure("hookline:run", { start });
  useRun.setState({ trace, error, running: false, settled: true });

  await new Promise((resolve) => setTimeout(resolve, PAUSE_BEFORE_FINDINGS_MS));
  try {
    const { updateProblems } = await import("./live-problems");
    await updateProblems(workspace, trace, signal);
  } catch (failure) {
    if (!signal.aborted) useRun.setState({ problems: [], problemsError: messageOf(failure) });
  }
}

function startRun(workspace: Workspace): void {
  current.abort();
  current = new AbortController();
  useRun.setState({ running: true });
  void runOnce(workspace, current.signal);
}

/** At the user's request, after a failure or a pause. */
export function runAgain(): void {
  if (useRun.getState().paused) forgetUnfinishedRuns();
  useRun.setState({ paused: false });
  startRun(usePlayground.getState().workspace);
}

/** Runs the scenario again whenever something that it depends on changes. Returns a function that stops this. */
export function startLiveRun(): () => void {
  let last: PlaygroundState | undefined;

  function follow(state: PlaygroundState): void {
    const { workspace, workspaceId } = state;
    const before = last && inputsOf(last.workspace);
    if (inputsOf(workspace).every((input, index) => input === before?.[index])) return;
    // A trace means nothing in another workspace, or in the other mode's view.
    if (last?.workspaceId !== workspaceId || last.workspace.mode !== workspace.mode)
      useRun.setState({ trace: undefined, error: undefined, stepIndex: undefined });
    last = state;
    startRun(workspace);
  }

  follow(usePlayground.getState());
  const unsubscribe = usePlayground.subscribe(follow);
  return () => {
    unsubscribe();
    current.abort();
  };
}
