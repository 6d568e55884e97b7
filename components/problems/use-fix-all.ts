import { useEffect, useState } from "react";
import { searchInSandbox } from "@/components/store/search";
import { useRun } from "@/components/store/run";
import { fixAll, hasSafeFix, type Fixed } from "@/lib/check/problems/fix-all";
import type { Problem } from "@/lib/check/problems/problem";
import { messageOf } from "@/lib/claude/input-error";
import { findProblemsInSandbox, simulateInSandbox } from "@/lib/sandbox/client";
import type { Workspace } from "@/lib/workspace/format";

interface Outcome {
  result?: Fixed;
  error?: string;
}

function fixInSandbox(start: Workspace, rule: string | undefined, signal: AbortSignal): Promise<Fixed> {
  const isWanted = (problem: Problem): boolean => rule === undefined || problem.rule === rule;

  async function check(workspace: Workspace): Promise<Problem[]> {
    if (useRun.getState().paused) return findProblemsInSandbox(workspace, undefined, { signal });
    const trace = await simulateInSandbox(workspace, workspace[workspace.mode], { signal });
    const problems = await findProblemsInSandbox(workspace, trace, { signal });
    // The search is the slow part, so it waits until nothing else is left to mend.
    if (problems.filter(isWanted).some(hasSafeFix)) return problems;
    const { telling } = await searchInSandbox(workspace, signal);
    return findProblemsInSandbox(workspace, trace, { signal }, telling);
  }

  return fixAll(start, check, isWanted);
}

/** What fixing everything, or everything of one rule, would make of a workspace. Nothing is changed. */
export function useFixAll(workspace: Workspace, rule: string | undefined): Outcome {
  const [outcome, setOutcome] = useState<Outcome & { workspace: Workspace }>();
  useEffect(() => {
    const stop = new AbortController();
    fixInSandbox(workspace, rule, stop.signal).then(
      (result) => setOutcome({ workspace, result }),
      (failure: unknown) => stop.signal.aborted || setOutcome({ workspace, error: messageOf(failure) }),
    );
    return () => stop.abort();
  }, [workspace, rule]);
  return outcome?.workspace === workspace ? outcome : {};
}
