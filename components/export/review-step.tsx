import { Check, CircleHelp, FileDiff, Plus, Replace } from "lucide-react";
import { useState, type ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { Badge } from "@/components/ui/badge";
import { Checkbox } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { Code, RichText } from "@/components/ui/rich-text";
import { Segmented } from "@/components/ui/segmented";
import { doubtAbout } from "@/lib/workspace/export/clashes";
import type { ExportPlan } from "@/lib/workspace/export/plan";
import { hookIdentity } from "@/lib/claude/settings/earlier-copy";
import type { HookChange } from "@/lib/claude/settings/merge";
import { hookLabel } from "@/lib/claude/settings/scripts";
import { type ChangeInput, type TargetInput } from "./export-store";
import { FileActions } from "./file-actions";
import { useFirstFew } from "@/components/ui/first-few";
import { MergeDiff } from "@/components/ui/merge-diff";
import { ScriptClashes } from "./script-clashes";
import { Step } from "./step";

const ACTIONS = {
  added: { tone: "good", icon: Plus, label: "Added" },
  replaced: { tone: "warn", icon: Replace, label: "Replaced" },
  present: { tone: "neutral", icon: Check, label: "Already there" },
  "not-compared": { tone: "warn", icon: CircleHelp, label: "Script not compared" },
  differs: { tone: "warn", icon: FileDiff, label: "Script differs" },
} as const;

const MOST_WARNINGS = 30;

const VIEWS = [
  { value: "diff", label: "Diff" },
  { value: "file", label: "Whole file" },
] as const;

interface ReviewProps {
  plan: ExportPlan;
  input: TargetInput;
  onChange: ChangeInput;
}

function ChangeRow({
  change: { hook, action, earlier },
  name,
  plan,
  input,
  onChange,
}: ReviewProps & { change: HookChange; name: string }): ReactNode {
  const { label, ...look } = ACTIONS[action === "present" ? (doubtAbout(hook, plan.clashes) ?? action) : action];
  function toggle(): void {
    const keepBoth = new Set(input.keepBoth);
    if (!keepBoth.delete(hookIdentity(hook))) keepBoth.add(hookIdentity(hook));
    onChange({ keepBoth });
  }
  return (
    <li className="flex min-h-6 flex-wrap items-center gap-x-2">
      <Badge {...look}>{label}</Badge>
      <span className="font-medium wrap-anywhere">{name}</span>
      <span className="grow text-xs text-muted wrap-anywhere">
        {[hook.event, hook.matcher].filter(Boolean).join(" · ")}
      </span>
      {earlier && (
        <Checkbox
          className="text-xs"
          label={`Keep the earlier copy on line ${earlier.line} too`}
          checked={action === "added"}
          onChange={toggle}
        />
      )}
    </li>
  );
}

export function ReviewStep(props: ReviewProps): ReactNode {
  const { plan, input, onChange } = props;
  const workspace = usePlayground((state) => state.workspace);
  const [view, setView] = useState<"diff" | "file">("diff");
  const { merged, existing, changes, otherKeys } = plan;
  const [shown, more] = useFirstFew(changes);
  return (
    <Step
      number={3}
      title="Review the merge"
      aside={<Segmented label="View" value={view} options={VIEWS} onChange={setView} />}
    >
      <ul tabIndex={changes.length > 4 ? 0 : undefined} aria-label="Changes" className="max-h-28 overflow-auto">
        {shown.map((change, index) => (
          <ChangeRow
            key={index}
            {...props}
            change={change}
            name={hookLabel(workspace, { ref: { file: merged.path }, handler: change.hook.handler })}
          />
        ))}
        {more && <li>{more}</li>}
      </ul>
      {!plan.isAgainstImport && <ScriptClashes clashes={plan.clashes} input={input} onChange={onChange} />}
      {otherKeys.length > 0 && (
        <div role="group" aria-label="Other settings to merge" className="flex flex-wrap items-center gap-x-3 text-xs">
          <span className="text-muted">Also merge the workspace&apos;s</span>
          {otherKeys.map((key) => (
            <Checkbox
              key={key}
              label={<Code>{key}</Code>}
              checked={Object.hasOwn(plan.settings, key)}
              onChange={({ target }) => onChange({ keyChoices: new Map(input.keyChoices).set(key, target.checked) })}
            />
          ))}
        </div>
      )}
      <div className="flex min-h-40 grow flex-col overflow-hidden rounded-lg border">
        <div className="flex h-8 shrink-0 items-center gap-1 border-b bg-canvas pr-1 pl-3">
          <span className="truncate font-mono text-xs">{merged.path}</span>
          <span className="grow pl-1 text-xs whitespace-nowrap text-muted">
            {plan.isAgainstImport ? "against the import" : existing === "" && "new file"}
          </span>
          <FileActions path={merged.path} text={() => merged.text} />
        </div>
        <div
          role="region"
          aria-label="Merged file"
          tabIndex={0}
          className="flex max-h-84 grow flex-col overflow-auto -outline-offset-2"
        >
          {view === "diff" ? (
            <MergeDiff before={existing} after={merged.text} />
          ) : (
            <pre className="px-3 py-2 font-mono text-xs/5 [tab-size:2]">{merged.text}</pre>
          )}
        </div>
      </div>
      {plan.warnings.slice(0, MOST_WARNINGS).map((warning) => (
        <Notice key={warning} tone="warn">
          <RichText text={warning} />
        </Notice>
      ))}
      {plan.warnings.length > MOST_WARNINGS && (
        <p className="text-xs text-muted">And {plan.warnings.length - MOST_WARNINGS} more like these.</p>
      )}
    </Step>
  );
}
