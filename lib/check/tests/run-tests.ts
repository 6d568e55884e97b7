import type { Trace, Verdict } from "@/lib/claude/session/trace";
import type { Workspace } from "@/lib/workspace/format";
import { messageOf } from "@/lib/claude/input-error";
import type { SavedTest, Scenario } from "@/lib/claude/scenario";
import { judgeTest, workspaceFor, type Judgement } from "./judge";

export type Run = (workspace: Workspace, scenario: Scenario) => Promise<Trace>;

export type TestResult =
  | (Judgement & { verdict: Verdict; approximate: boolean })
  /** The run gave no trace. */
  | { passed: false; error: string };

export async function runTest(workspace: Workspace, test: SavedTest, run: Run): Promise<TestResult> {
  try {
    const trace = await run(workspaceFor(workspace, test), test.scenario);
    return { ...judgeTest(test, trace), verdict: trace.verdict, approximate: trace.caveats.length > 0 };
  } catch (error) {
    return { passed: false, error: messageOf(error) };
  }
}

/** It passed, but on a run that was not wholly reproduced. */
export const isUnsure = (result: TestResult): boolean => result.passed && result.approximate;
