import { useMemo, type ReactNode } from "react";
import { useSentences } from "@/components/store/sentences";
import { Select } from "@/components/ui/fields";
import { Segmented } from "@/components/ui/segmented";
import { listHooks } from "@/lib/claude/settings/entries";
import { hookKey, type HookRef } from "@/lib/claude/settings/hook-ref";
import type { Workspace } from "@/lib/workspace/format";
import type { ShareScope } from "@/lib/workspace/share/scope";

const KINDS = [
  { value: "one", label: "One hook" },
  { value: "hooks", label: "All hooks" },
  { value: "everything", label: "Everything" },
] as const;

interface ScopeChoiceProps {
  workspace: Workspace;
  /** The hook that "One hook" starts on. Without one there is nothing to choose. */
  selected: HookRef;
  scope: ShareScope;
  onChange: (scope: ShareScope) => void;
}

export function ScopeChoice({ workspace, selected, scope, onChange }: ScopeChoiceProps): ReactNode {
  const hooks = useMemo(() => listHooks(workspace), [workspace]);
  const sentenceOf = useSentences();
  const isOne = typeof scope === "object";
  return (
    <div className="flex gap-2 max-sm:flex-col">
      <Segmented
        label="What to share"
        value={isOne ? "one" : scope}
        options={KINDS}
        onChange={(kind) => onChange(kind === "one" ? selected : kind)}
      />
      {isOne && (
        <Select
          aria-label="Hook"
          className="grow"
          value={hookKey(scope)}
          onChange={({ target }) => onChange(hooks[target.selectedIndex]?.ref ?? scope)}
        >
          {hooks.map((hook) => (
            <option key={hookKey(hook.ref)} value={hookKey(hook.ref)}>
              {hook.ref.event}: {sentenceOf(workspace, hook).replaceAll("`", "")}
            </option>
          ))}
        </Select>
      )}
    </div>
  );
}
