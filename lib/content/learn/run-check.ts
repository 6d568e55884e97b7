import { judgeTest, workspaceFor } from "@/lib/check/tests/judge";
import type { Run } from "@/lib/check/tests/run-tests";
import type { Trace } from "@/lib/claude/session/trace";
import type { Workspace } from "@/lib/workspace/format";
import type { LessonCheck } from "./lesson";

export interface CheckResult {
  passed: boolean;
  trace: Trace;
}

function withMoved(workspace: Workspace, [from, to]: [string, string]): Workspace {
  const files = Object.entries(workspace.files).map(([path, file]) => [path.replace(from, to), file]);
  return { ...workspace, files: Object.fromEntries(files) };
}

export async function runCheck(workspace: Workspace, check: LessonCheck, run: Run): Promise<CheckResult> {
  const { moved, neverSays, scenario } = check;
  const trace = await run(workspaceFor(moved ? withMoved(workspace, moved) : workspace, check), scenario);
  const messages = trace.steps.flatMap((step) => step.messages);
  const slipped = neverSays !== undefined && messages.some(({ text }) => text.includes(neverSays));
  return { passed: judgeTest(check, trace).passed && !slipped, trace };
}
