import { useMemo, type ReactNode } from "react";
import { Checkbox } from "@/components/ui/fields";
import { bundleHooks } from "@/lib/workspace/export/bundle";
import type { Target } from "@/lib/workspace/export/targets";
import { removeHook } from "@/lib/workspace/edit-hooks";
import { hooksInFile, type HookEntry } from "@/lib/claude/settings/entries";
import { hookKey } from "@/lib/claude/settings/hook-ref";
import { hookLabel } from "@/lib/claude/settings/scripts";
import type { HookSource } from "@/lib/claude/settings/sources";
import type { Workspace } from "@/lib/workspace/format";
import { fingerprintOf } from "@/lib/workspace/known-hooks";

/** The keys of the hooks that stay behind. */
export type LeftOut = ReadonlySet<string>;

const hooksOf = ({ files }: Workspace, { file }: HookSource): HookEntry[] => hooksInFile(file, files[file]?.text ?? "");

/** The workspace to export. It forgets the hooks that stay behind, so that the merge replaces no copy of them. */
export function withoutLeftOut(workspace: Workspace, source: HookSource, target: Target, leftOut: LeftOut): Workspace {
  if (leftOut.size === 0) return workspace;
  const entries = hooksOf(workspace, source);
  const stays = entries.map(({ ref }) => leftOut.has(hookKey(ref)));
  const { hooks } = bundleHooks(workspace, source, target);
  const forgotten = new Set(hooks.filter((_, index) => stays[index]).map((hook) => fingerprintOf(hook)));
  const knownHooks = workspace.knownHooks?.filter((fingerprint) => !forgotten.has(fingerprint));
  return entries
    .filter((_, index) => stays[index])
    .reduceRight<Workspace>((rest, { ref }) => removeHook(rest, ref), { ...workspace, knownHooks });
}

interface HookChoiceProps {
  workspace: Workspace;
  source: HookSource;
  leftOut: LeftOut;
  onChange: (leftOut: LeftOut) => void;
}

export function HookChoice({ workspace, source, leftOut, onChange }: HookChoiceProps): ReactNode {
  const hooks = useMemo(
    () =>
      hooksOf(workspace, source).map((entry) => ({
        key: hookKey(entry.ref),
        event: entry.ref.event,
        label: hookLabel(workspace, entry),
      })),
    [workspace, source],
  );
  if (hooks.length < 2) return null;
  const isLastOne = hooks.filter(({ key }) => !leftOut.has(key)).length === 1;

  function toggle(key: string): void {
    const next = new Set(leftOut);
    if (!next.delete(key)) next.add(key);
    onChange(next);
  }

  return (
    <div role="group" aria-label="Hooks to export" className="flex gap-3 text-xs">
      <span className="pt-1 text-muted">Include</span>
      <div className="flex max-h-20 min-w-0 grow flex-wrap gap-x-3 overflow-auto px-1">
        {hooks.map(({ key, event, label }) => (
          <Checkbox
            key={key}
            className="max-w-full [&>span]:truncate"
            label={<span title={event}>{label}</span>}
            checked={!leftOut.has(key)}
            disabled={isLastOne && !leftOut.has(key)}
            onChange={() => toggle(key)}
          />
        ))}
      </div>
    </div>
  );
}
