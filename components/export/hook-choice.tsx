import { useMemo, type ReactNode } from "react";
import { Checkbox } from "@/components/ui/fields";
import { hooksInFile } from "@/lib/claude/settings/entries";
import { hookKey } from "@/lib/claude/settings/hook-ref";
import { hookLabel } from "@/lib/claude/settings/scripts";
import type { HookSource } from "@/lib/claude/settings/sources";
import type { Workspace } from "@/lib/workspace/format";
import { useFirstFew } from "@/components/ui/first-few";

/** The keys of the hooks that stay behind. */
export type LeftOut = ReadonlySet<string>;

interface HookChoiceProps {
  workspace: Workspace;
  source: HookSource;
  leftOut: LeftOut;
  onChange: (leftOut: LeftOut) => void;
}

export function HookChoice({ workspace, source, leftOut, onChange }: HookChoiceProps): ReactNode {
  const text = workspace.files[source.file]?.text ?? "";
  const hooks = useMemo(() => hooksInFile(source.file, text), [source.file, text]);
  const [shown, more] = useFirstFew(hooks);
  if (hooks.length < 2) return null;
  const isLastOne = hooks.filter(({ ref }) => !leftOut.has(hookKey(ref))).length === 1;

  function toggle(key: string): void {
    const next = new Set(leftOut);
    if (!next.delete(key)) next.add(key);
    onChange(next);
  }

  return (
    <div role="group" aria-label="Hooks to export" className="flex gap-3 text-xs">
      <span className="pt-1 text-muted">Include</span>
      <div className="flex max-h-20 min-w-0 grow flex-wrap gap-x-3 overflow-auto px-1">
        {shown.map((entry) => {
          const key = hookKey(entry.ref);
          return (
            <Checkbox
              key={key}
              className="max-w-full [&>span]:truncate"
              label={<span title={entry.ref.event}>{hookLabel(workspace, entry)}</span>}
              checked={!leftOut.has(key)}
              disabled={isLastOne && !leftOut.has(key)}
              onChange={() => toggle(key)}
            />
          );
        })}
        {more}
      </div>
    </div>
  );
}
