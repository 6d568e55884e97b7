import { useEffect, useState } from "react";
import { lessonWorkspace, type Lesson } from "@/lib/content/learn/lesson";
import { runCheck, type CheckResult } from "@/lib/content/learn/run-check";
import type { Run } from "@/lib/check/tests/run-tests";
import { messageOf } from "@/lib/claude/input-error";
import { doneKey, saveProgress } from "./progress";

export interface Outcome {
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
    const run: Run = (world, scenario) => simulateInSandbox(world, scenario, { signal });
    for (const check of lesson.checks) results.push(await runCheck(workspace, check, run));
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
