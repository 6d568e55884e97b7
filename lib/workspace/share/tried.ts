import type { SavedTest } from "@/lib/claude/scenario";
import type { HookEntry } from "@/lib/claude/settings/entries";
import { hookLabel } from "@/lib/claude/settings/scripts";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import type { Workspace } from "@/lib/workspace/format";
import { withFirstEvent } from "@/lib/workspace/import/first-event";

/** A test that names no hook is this one's only if no other hook could have decided it. */
function testsOf(workspace: Workspace, hook: HookEntry, others: HookEntry[], scripts: string[]): SavedTest[] {
  const { event } = hook.ref;
  return workspace.tests.filter(({ scenario, fromRule, hook: label }) => {
    const isOnEvent = scenario.kind === "event" && scenario.payload.hook_event_name === event;
    if (scenario.kind === "event" && !isOnEvent) return false;
    if (label !== undefined) return label === hookLabel(workspace, hook);
    if (fromRule !== undefined) return scripts.includes(fromRule);
    return !others.some(({ ref }) => !isOnEvent || ref.event === event);
  });
}

type Tried = Pick<Workspace, "mode" | "event" | "session" | "tests">;

/** The scenarios and tests that go with one hook, when the `others` stay behind. */
export function triedWith(workspace: Workspace, hook: HookEntry, others: HookEntry[], scripts: string[]): Tried {
  if (others.length === 0) return workspace;
  const tests = testsOf(workspace, hook, others, scripts);
  const event = [...tests.map(({ scenario }) => scenario), workspace.event]
    .filter((scenario) => scenario.kind === "event")
    .find(({ payload }) => payload.hook_event_name === hook.ref.event);
  return {
    mode: "event",
    event: event ?? withFirstEvent(EMPTY_WORKSPACE, [hook]).event,
    session: EMPTY_WORKSPACE.session,
    tests,
  };
}
