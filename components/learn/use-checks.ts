import { useEffect, useState } from "react";
import { lessonWorkspace, type Lesson } from "@/lib/content/learn/lesson";
import { judgeTest, workspaceFor } from "@/lib/check/tests/judge";
import type { Trace } from "@/lib/claude/session/trace";
import { messageOf } from "@/lib/claude/input-error";
import { doneKey, saveProgress } from "./progress";

export interface CheckResult {
  passed: boolean;
  trace: Trace;
}

interface Outcome {
  /** The text that was checked. */
  text: string;
  results: CheckResult[];
  error?: string;
}

async function runChecks(lesson: Lesson, text: string, signal: AbortSignal): Promise<Outcome> {
  const workspace = lessonWorkspace(lesson, text);
  const results: CheckResult[] = [];
  try {
    const { simulateInSandbox } = await import("@/lib/sandbox/client");
    for (const check of lesson.checks) {
      const trace = await simulateInSandbox(workspaceFor(workspace, check), check.scenario, { signal });
      results.push({ trace, passed: judgeTest(check, trace).passed });
    }
    return { text, results };
  } catch (error) {
    return { text, results: [], error: messageOf(error) };
  }
}

/** Once `active`, checks every edit, and remembers the lesson as done when all checks pass. */
export function useChecks(lesson: Lesson, text: string, active: boolean): Outcome | undefined {
  const [outcome, setOutcome] = useState<Outcome>();
  useEffect(() => {
    if (!active) return;
    const run = new AbortController();
    void runChecks(lesson, text, run.signal).then((next) => {
      if (run.signal.aborted) return;
      setOutcome(next);
      if (!next.error && next.results.every(({ passed }) => passed)) saveProgress(doneKey(lesson.name), "yes");
    });
    return () => run.abort();
  }, [lesson, text, active]);
  return outcome;
}
