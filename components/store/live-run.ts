import { findProblemsInSandbox, simulateInSandbox } from "@/lib/sandbox/client";
import type { Trace } from "@/lib/claude/session/trace";
import type { Workspace } from "@/lib/workspace/format";
import { messageOf } from "@/lib/claude/input-error";
import { useRun } from "./run";
import { usePlayground } from "./playground";

// Problems wait for a pause in the typing, so that they neither flicker nor hold up the next verdict.
const PAUSE_BEFORE_FINDINGS_MS = 200;

const inputsOf = (workspace: Workspace): unknown[] => [
  workspace.files,
  workspace.environment,
  workspace[workspace.mode],
];

async function runOnce(workspace: Workspace, signal: AbortSignal): Promise<void> {
  let trace: Trace | undefined;
  let error: string | undefined;
  const start = performance.now();
  try {
    trace = await simulateInSandbox(workspace, workspace[workspace.mode], { signal });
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
    signal.throwIfAborted();
    useRun.setState({ problems: await findProblemsInSandbox(workspace, trace, { signal }), problemsError: undefined });
  } catch (failure) {
    if (!signal.aborted) useRun.setState({ problems: [], problemsError: messageOf(failure) });
  }
}

/** Runs the scenario again whenever something that it depends on changes. Returns a function that stops this. */
export function startLiveRun(): () => void {
  let last: Workspace | undefined;
  let current = new AbortController();

  function follow({ workspace }: { workspace: Workspace }): void {
    const before = last && inputsOf(last);
    if (inputsOf(workspace).every((input, index) => input === before?.[index])) return;
    // One mode's trace means nothing in the other's view.
    if (last?.mode !== workspace.mode) useRun.setState({ trace: undefined, stepIndex: undefined });
    last = workspace;
    current.abort();
    current = new AbortController();
    useRun.setState({ running: true });
    void runOnce(workspace, current.signal);
  }

  follow(usePlayground.getState());
  const unsubscribe = usePlayground.subscribe(follow);
  return () => {
    unsubscribe();
    current.abort();
  };
}
