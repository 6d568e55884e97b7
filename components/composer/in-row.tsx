import { type ReactNode, useState } from "react";
import { ConfirmDialog } from "@/components/ui/dialog";
import { Checkbox } from "@/components/ui/fields";
import { Segmented } from "@/components/ui/segmented";
import { canFailClosed } from "@/lib/workspace/compose/actions";
import type { Language } from "@/lib/workspace/compose/rule";
import { Row } from "./row";
import type { RuleProps } from "./use-hook-form";

const LANGUAGE_OPTIONS = [
  { value: "bash", label: "Bash" },
  { value: "python", label: "Python" },
  { value: "uv", label: "uv" },
  { value: "node", label: "Node" },
  { value: "powershell", label: "PowerShell" },
] as const;

export function InRow({ form, rule, subject }: RuleProps): ReactNode {
  const [asksPowerShell, setAsksPowerShell] = useState(false);

  function chooseLanguage(language: Language | "powershell"): void {
    if (language === "powershell") setAsksPowerShell(true);
    else form.update({ rule: { ...rule, language } });
  }

  return (
    <Row word="In">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
        <Segmented label="Language" options={LANGUAGE_OPTIONS} value={rule.language} onChange={chooseLanguage} />
        {canFailClosed(subject.event, rule.action.kind) && (
          <Checkbox
            className="text-xs text-muted"
            label="Fail closed: block if the script breaks"
            checked={rule.failClosed ?? false}
            onChange={(change) => form.update({ rule: { ...rule, failClosed: change.target.checked } })}
          />
        )}
      </div>
      {asksPowerShell && (
        <ConfirmDialog
          title="Write it in PowerShell?"
          description="A PowerShell command of your own replaces this rule and its script, edits included. Hookline exports it, but does not run it."
          confirmLabel="Use PowerShell"
          onClose={() => setAsksPowerShell(false)}
          onConfirm={() =>
            form.apply((workspace, { replaceHandler, POWERSHELL_HANDLER }) =>
              replaceHandler(workspace, form.entry.ref, POWERSHELL_HANDLER),
            )
          }
        />
      )}
    </Row>
  );
}
