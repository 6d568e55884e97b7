import type { VerdictKind } from "@/lib/protocol/verdict";
import type { Trace } from "@/lib/session/trace";
import type { Workspace } from "@/lib/workspace/format";
import type { SavedTest } from "@/lib/workspace/scenario";

export interface Judgement {
  passed: boolean;
  actual: VerdictKind;
}

/** The workspace as one test, proof or stress variant needs it. */
export function workspaceFor(workspace: Workspace, { environment }: Pick<SavedTest, "environment">): Workspace {
  return environment ? { ...workspace, environment: { ...workspace.environment, ...environment } } : workspace;
}

export function judgeTest({ expected, says }: Pick<SavedTest, "expected" | "says">, trace: Trace): Judgement {
  const actual = trace.verdict.kind;
  const said = !says || trace.steps.some((step) => step.messages.some((message) => message.text.includes(says)));
  return { passed: actual === expected && said, actual };
}
