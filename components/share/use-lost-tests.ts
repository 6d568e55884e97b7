import { useEffect, useState } from "react";
import { useRun } from "@/components/store/run";
import { useTestRuns } from "@/components/tests/use-test-results";
import { runTest } from "@/lib/check/tests/run-tests";
import { simulateInSandbox } from "@/lib/sandbox/client";
import type { Workspace } from "@/lib/workspace/format";

async function findLost(shared: Workspace, signal: AbortSignal): Promise<string[]> {
  const lost: string[] = [];
  for (const test of shared.tests) {
    if (signal.aborted || !useTestRuns.getState().results.get(test)?.passed) continue;
    const { passed } = await runTest(shared, test, (tested, scenario) =>
      simulateInSandbox(tested, scenario, { signal, background: true }),
    );
    if (!passed) lost.push(test.name);
  }
  return lost;
}

/** The tests that pass here, and would fail for the reader. Only a run shows all that a script reads. */
export function useLostTests(shared: Workspace | undefined): string[] {
  const [found, setFound] = useState<{ shared: Workspace; lost: string[] }>();
  const paused = useRun((state) => state.paused);
  const haveRun = useTestRuns(({ results }) => shared?.tests.every((test) => results.has(test)));
  useEffect(() => {
    if (!shared || paused || !haveRun) return;
    const controller = new AbortController();
    const { signal } = controller;
    void findLost(shared, signal).then((lost) => signal.aborted || setFound({ shared, lost }));
    return () => controller.abort();
  }, [shared, paused, haveRun]);
  return found && found.shared === shared ? found.lost : [];
}
