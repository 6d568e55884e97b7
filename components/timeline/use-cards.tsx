import { useMemo, type ReactNode } from "react";
import { useRun } from "@/components/store/run";
import { usePlayground } from "@/components/store/playground";
import type { Problem } from "@/lib/check/problems/problem";
import { groupBy } from "@/lib/claude/group-by";
import { listHooks } from "@/lib/claude/settings/entries";
import { hookKey } from "@/lib/claude/settings/hook-ref";
import { hookLabel } from "@/lib/claude/settings/scripts";
import { hookSources } from "@/lib/claude/settings/sources";
import { HookCard, ParkedCard, type HookCardProps } from "./hook-card";
import type { Lighting } from "./lighting";

function problemsByHook(problems: readonly Problem[]): Map<string, Problem[]> {
  const serious = problems.filter(({ severity }) => severity !== "hint");
  return groupBy(serious, ({ hook }) => (hook ? hookKey(hook) : ""));
}

/** Every hook's card, switched-off ones included, under the name of its event as written. */
export function useCards(
  lighting: Lighting,
  handlers: Pick<HookCardProps, "onMove" | "onDisplace">,
): Map<string, ReactNode[]> {
  const workspace = usePlayground((state) => state.workspace);
  const selected = usePlayground(({ selection }) => selection && hookKey(selection));
  const problems = useRun((state) => state.problems);
  const byHook = useMemo(() => problemsByHook(problems ?? []), [problems]);

  const hooks = useMemo(() => {
    const layers = new Map(hookSources(workspace).map(({ file, layer }) => [file, layer === "project" ? "" : layer]));
    return listHooks(workspace).map((entry) => ({
      ref: entry.ref,
      label: hookLabel(workspace, entry),
      detail: [entry.matcher, layers.get(entry.ref.file)].filter(Boolean).join(" · "),
    }));
  }, [workspace]);

  const cards = new Map<string, ReactNode[]>();
  for (const [event, onEvent] of groupBy(hooks, ({ ref }) => ref.event)) {
    const list = onEvent.map(({ ref, label, detail }, position) => {
      const key = hookKey(ref);
      const own = byHook.get(key) ?? [];
      return (
        <HookCard
          key={key}
          {...{ ...ref, label, detail, ...handlers }}
          selected={key === selected}
          outcome={lighting.outcomes.get(key)}
          problems={own.length}
          hasError={own.some(({ severity }) => severity === "error")}
          isFirst={onEvent[position - 1]?.ref.file !== ref.file}
          isLast={onEvent[position + 1]?.ref.file !== ref.file}
        />
      );
    });
    cards.set(event, list);
  }
  workspace.parkedHooks.forEach(({ file, event, handler }, parkedIndex) => {
    const label = hookLabel(workspace, { ref: { file }, handler });
    const card = <ParkedCard key={parkedIndex} {...{ label, event, parkedIndex }} onDisplace={handlers.onDisplace} />;
    cards.set(event, [...(cards.get(event) ?? []), card]);
  });
  return cards;
}
