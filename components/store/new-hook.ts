import type { Edit } from "./playground";
import { listHooks } from "@/lib/claude/settings/entries";
import { hookKey } from "@/lib/claude/settings/hook-ref";
import type { Workspace } from "@/lib/workspace/format";

/** The result of an edit that adds hooks, with the first of them selected. */
export function withNewHookSelected(before: Workspace, after: Workspace): ReturnType<Edit> {
  const earlier = new Set(listHooks(before).map(({ ref }) => hookKey(ref)));
  const added = listHooks(after).find(({ ref }) => !earlier.has(hookKey(ref)));
  return added ? { workspace: after, ref: added.ref } : after;
}
