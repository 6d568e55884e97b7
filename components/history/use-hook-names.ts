import { useMemo } from "react";
import { byEvent } from "@/components/lifecycle/layout";
import { useSentences } from "@/components/store/sentences";
import { listHooks, type HookEntry } from "@/lib/claude/settings/entries";
import { hookKey } from "@/lib/claude/settings/hook-ref";
import type { Workspace } from "@/lib/workspace/format";

export interface NamedHook extends HookEntry {
  key: string;
  /** Backticks mark code. */
  sentence: string;
}

export function useHookNames(workspace: Workspace): NamedHook[] {
  const sentenceOf = useSentences();
  return useMemo(
    () =>
      listHooks(workspace)
        .toSorted(byEvent)
        .map((entry) => ({
          ...entry,
          key: hookKey(entry.ref),
          sentence: sentenceOf(workspace, entry),
        })),
    [workspace, sentenceOf],
  );
}
