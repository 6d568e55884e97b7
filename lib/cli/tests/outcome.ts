import { judgeTest, workspaceFor } from "@/lib/check/tests/judge";
import type { Run } from "@/lib/check/tests/run-tests";
import { messageOf } from "@/lib/claude/input-error";
import type { VerdictKind } from "@/lib/claude/protocol/verdict";
import type { SavedTest } from "@/lib/claude/scenario";
import type { Step } from "@/lib/claude/session/trace";
import type { Workspace } from "@/lib/workspace/format";
import { caveatLine, whyLines } from "../terminal/verdict";

const MOST_WHY_LINES = 30;

export interface Outcome {
  name: string;
  status: "passed" | "failed" | "skipped";
  expected: VerdictKind;
  /** Absent if it did not run. */
  actual?: VerdictKind;
  /** What went wrong and why, and what the run could not reproduce. */
  notes: string[];
}

/** Where tests run. */
export interface Bench {
  run: Run;
  /** Why a test cannot be tried there. It is asked beforehand, so a failure never turns into a skip. */
  whyNot?(test: SavedTest): string | undefined;
}

const isTelling = (step: Step): boolean => (step.kind === "event" ? step.hooks.length > 0 : step.verdict !== undefined);

function explain(steps: Step[]): string[] {
  if (steps.length === 1) return steps.flatMap(whyLines);
  const lines = steps.filter(isTelling).flatMap((step) => [step.summary, ...whyLines(step).map((line) => `  ${line}`)]);
  return lines.length > MOST_WHY_LINES ? [...lines.slice(0, MOST_WHY_LINES), "…"] : lines;
}

export async function outcomeOf(workspace: Workspace, test: SavedTest, bench: Bench): Promise<Outcome> {
  const { name, expected, says, scenario } = test;
  const reason = bench.whyNot?.(test);
  if (reason) return { name, status: "skipped", expected, notes: [reason] };
  try {
    const tested = workspaceFor(workspace, test);
    const trace = await bench.run(tested, scenario);
    const { passed, actual } = judgeTest(test, trace);
    const gaps = trace.caveats.map((caveat) => `not reproduced: ${caveatLine(caveat, tested.environment.projectDir)}`);
    const isScripted = trace.steps.some((step) => step.kind === "event" && step.hooks.some(({ request }) => request));
    if (isScripted) gaps.push("with a scripted reply: no server or model was called");
    if (passed) return { name, status: "passed", expected, actual, notes: gaps };
    const difference =
      actual === expected ? `nobody was told ${JSON.stringify(says)}` : `expected "${expected}", got "${actual}"`;
    return { name, status: "failed", expected, actual, notes: [difference, ...explain(trace.steps), ...gaps] };
  } catch (error) {
    return { name, status: "failed", expected, notes: [`it could not run: ${messageOf(error)}`] };
  }
}
