import { useMemo } from "react";
import { useShallow } from "zustand/react/shallow";
import type { Lighting } from "@/components/lifecycle/lighting";
import { usePlayground } from "@/components/store/playground";
import { useRun } from "@/components/store/run";
import type { Problem } from "@/lib/check/problems/problem";
import { groupBy } from "@/lib/claude/group-by";
import type { VerdictKind } from "@/lib/claude/protocol/verdict";
import { listHooks } from "@/lib/claude/settings/entries";
import { hookKey, type HookRef } from "@/lib/claude/settings/hook-ref";
import { hookLabel } from "@/lib/claude/settings/scripts";
import { hookSources, type Layer } from "@/lib/claude/settings/sources";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import type { Workspace } from "@/lib/workspace/format";
import { useSentences, type Sentences } from "@/components/store/sentences";

/** A hook as the lifecycle and the map show it. */
export interface ShownHook {
  key: string;
  event: string;
  /** Its address or, once it is switched off, its place among those that are. */
  at: HookRef | number;
  sentence: string;
  label: string;
  matcher?: string;
  layer?: Layer;
  problems: readonly Problem[];
  outcome?: VerdictKind;
}

const NO_PROBLEMS: readonly Problem[] = [];

function written(workspace: Workspace, sentenceOf: Sentences): Omit<ShownHook, "problems">[] {
  const layers = new Map(hookSources(workspace).map(({ file, layer }) => [file, layer]));
  const live = listHooks(workspace).map((hook) => ({ hook, key: hookKey(hook.ref), at: hook.ref }));
  const parked = workspace.parkedHooks.map(({ file, event, matcher, handler }, at) => ({
    hook: { ref: { file, event }, matcher, handler },
    key: `off ${at}`,
    at,
  }));
  return [...live, ...parked].map(({ hook, key, at }) => ({
    key,
    at,
    event: hook.ref.event,
    matcher: hook.matcher,
    layer: layers.get(hook.ref.file),
    label: hookLabel(workspace, hook),
    sentence: sentenceOf(workspace, hook),
  }));
}

/** Every hook, switched-off ones included, under the name of its event as written. */
export function useHooks({ outcomes }: Lighting): Map<string, ShownHook[]> {
  // Only what the cards rest on, so that typing a payload reads no hook again.
  const setup = usePlayground(
    useShallow(({ workspace: { files, environment, rules, parkedHooks } }) => ({
      files,
      environment,
      rules,
      parkedHooks,
    })),
  );
  const problems = useRun((state) => state.problems);
  const sentenceOf = useSentences();
  const hooks = useMemo(() => written({ ...EMPTY_WORKSPACE, ...setup }, sentenceOf), [setup, sentenceOf]);
  const byHook = useMemo(() => {
    const serious = problems?.filter(({ severity }) => severity !== "hint") ?? [];
    return groupBy(serious, ({ hook }) => (hook ? hookKey(hook) : ""));
  }, [problems]);
  const shown = hooks.map((hook) => ({
    ...hook,
    problems: byHook.get(hook.key) ?? NO_PROBLEMS,
    outcome: outcomes.get(hook.key),
  }));
  return groupBy(shown, ({ event }) => event);
}
