import { useMemo } from "react";
import { listHooks, type HookEntry } from "@/lib/claude/settings/entries";
import { hookKey } from "@/lib/claude/settings/hook-ref";
import { hookLabel } from "@/lib/claude/settings/scripts";
import type { Workspace } from "@/lib/workspace/format";

export interface NamedHook extends HookEntry {
  key: string;
  label: string;
}

export function useHookNames(workspace: Workspace): NamedHook[] {
  return useMemo(
    () =>
      listHooks(workspace).map((entry) => ({ ...entry, key: hookKey(entry.ref), label: hookLabel(workspace, entry) })),
    [workspace],
  );
}
