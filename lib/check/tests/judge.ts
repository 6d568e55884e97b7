import { strongest, type VerdictKind } from "@/lib/claude/protocol/verdict";
import { hookRunsIn, type Trace } from "@/lib/claude/session/trace";
import type { Workspace } from "@/lib/workspace/format";
import { stemOf } from "@/lib/machine/paths";
import type { SavedTest } from "@/lib/claude/scenario";

export interface Judgement {
  passed: boolean;
  actual: VerdictKind;
}

/** The workspace as one test, demo or stress variant needs it. */
export function workspaceFor(workspace: Workspace, { environment }: Pick<SavedTest, "environment">): Workspace {
  return environment ? { ...workspace, environment: { ...workspace.environment, ...environment } } : workspace;
}

/** A test may be about one hook, as a rule's own are, whatever other hooks on the event do. */
function verdictFor(trace: Trace, label: string | undefined): VerdictKind {
  const hooks = hookRunsIn(trace.steps);
  const own = hooks.filter((hook) => hook.label === label);
  return own.length > 0 && own.length < hooks.length
    ? strongest(own.map(({ outcome }) => outcome))
    : trace.verdict.kind;
}

export function judgeTest(
  { expected, says, hook, fromRule }: Pick<SavedTest, "expected" | "says" | "hook" | "fromRule">,
  trace: Trace,
): Judgement {
  const actual = verdictFor(trace, hook ?? (fromRule && stemOf(fromRule)));
  const said = !says || trace.steps.some((step) => step.messages.some((message) => message.text.includes(says)));
  return { passed: actual === expected && said, actual };
}
