import { EVENTS, isEventName, isToolEvent, traitsOf } from "@/lib/claude/protocol/events";
import { examplePayload, TOOL_NAMES } from "@/lib/claude/protocol/payloads";
import { listHooks, type HookEntry } from "@/lib/claude/settings/entries";
import type { Workspace } from "@/lib/workspace/format";

/** Points "Try it" at an event that one of the hooks listens for, a guard's if there is one. */
export function withFirstEvent(workspace: Workspace, among: HookEntry[] = listHooks(workspace)): Workspace {
  const hooks = among.filter(({ ref }) => isEventName(ref.event));
  const { ref, matcher = "" } = hooks.find(({ ref }) => traitsOf(ref.event).gatesCall) ?? hooks[0] ?? {};
  if (!ref || !isEventName(ref.event)) return workspace;
  // The matcher is the user's regular expression, so it is only read as words here.
  const words: string[] = matcher.match(/[\w-]+/g) ?? [];
  const tool = words.find((word) => /^mcp__.+__./.test(word) || TOOL_NAMES.some((name) => name === word)) ?? "Bash";
  if (traitsOf(ref.event).gatesCall && tool === "Bash") return workspace;
  const payload: Record<string, unknown> = examplePayload(ref.event, tool);
  const tested = isToolEvent(ref.event) ? null : EVENTS[ref.event].matcher;
  const value = words.find((word) => tested?.values?.includes(word));
  return {
    ...workspace,
    event: {
      kind: "event",
      payload: { hook_event_name: ref.event, ...payload, ...(tested && value && { [tested.field]: value }) },
    },
  };
}
