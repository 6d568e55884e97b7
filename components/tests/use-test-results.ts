import { useEffect } from "react";
import { create } from "zustand";
import { runAgain } from "@/components/store/live-run";
import { useRun } from "@/components/store/run";
import { usePlayground } from "@/components/store/playground";
import { isUnsure, runTest, type TestResult } from "@/lib/check/tests/run-tests";
import { simulateInSandbox } from "@/lib/sandbox/client";
import type { Workspace } from "@/lib/workspace/format";
import type { SavedTest } from "@/lib/claude/scenario";

/** Longer than the gap between keystrokes, so that typing never waits behind a test. */
const QUIET_MS = 300;

type Results = ReadonlyMap<SavedTest, TestResult>;

interface TestRuns {
  /** What `results` were run against. */
  setup?: Pick<Workspace, "files" | "environment">;
  results: Results;
  /** From before the last edit. Shown dimmed until they are replaced. */
  earlier: Results;
  cancelled: boolean;
}

export const useTestRuns = create<TestRuns>(() => ({ results: new Map(), earlier: new Map(), cancelled: false }));

export const cancelTests = (): void => useTestRuns.setState({ cancelled: true });

export function resumeTests(): void {
  if (useRun.getState().paused) runAgain();
  useTestRuns.setState({ cancelled: false });
}

function forgetOutdatedResults(): void {
  const { files, environment, tests } = usePlayground.getState().saved;
  const { setup, results, earlier } = useTestRuns.getState();
  if (setup?.files === files && setup.environment === environment) return;
  const last = tests.flatMap((test) => {
    const result = results.get(test) ?? earlier.get(test);
    return result ? [[test, result] as const] : [];
  });
  useTestRuns.setState({ setup: { files, environment }, results: new Map(), earlier: new Map(last), cancelled: false });
}

async function runPendingTests(signal: AbortSignal): Promise<void> {
  const workspace = usePlayground.getState().saved;
  for (const test of workspace.tests) {
    if (useTestRuns.getState().results.has(test)) continue;
    const result = await runTest(workspace, test, (tested, scenario) =>
      simulateInSandbox(tested, scenario, { signal, background: true }),
    );
    if (signal.aborted) return;
    useTestRuns.setState(({ results }) => ({ results: new Map(results).set(test, result) }));
  }
}

export interface TestCounts {
  total: number;
  passed: number;
  failed: number;
  /** Those of the passed that met a gap. */
  unsure: number;
  /** Some tests have not yet run since the last edit. */
  running: boolean;
}

export function useTestCounts(): TestCounts {
  const tests = usePlayground((state) => state.saved.tests);
  const { results, earlier, cancelled } = useTestRuns();
  const paused = useRun((state) => state.paused);
  const known = tests.flatMap((test) => results.get(test) ?? (cancelled ? undefined : earlier.get(test)) ?? []);
  const passed = known.filter((result) => result.passed).length;
  return {
    total: tests.length,
    passed,
    failed: known.length - passed,
    unsure: known.filter(isUnsure).length,
    running: !cancelled && !paused && tests.some((test) => !results.has(test)),
  };
}

/** Keeps the saved tests' results current, giving way to the live run. Call it once. */
export function useTestResults(): TestCounts {
  const files = usePlayground((state) => state.saved.files);
  const environment = usePlayground((state) => state.saved.environment);
  const tests = usePlayground((state) => state.saved.tests);
  const ready = usePlayground((state) => state.ready);
  const mustWait = useRun(({ running, paused }) => running || paused);
  const cancelled = useTestRuns((state) => state.cancelled);

  useEffect(forgetOutdatedResults, [files, environment]);

  useEffect(() => {
    if (!ready || mustWait || cancelled) return;
    const controller = new AbortController();
    const timer = setTimeout(() => runPendingTests(controller.signal), QUIET_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [files, environment, tests, ready, mustWait, cancelled]);

  return useTestCounts();
}
