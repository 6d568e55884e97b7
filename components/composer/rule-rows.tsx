import { type ReactNode, useMemo, useState } from "react";
import { ConfirmDialog } from "@/components/ui/dialog";
import { Checkbox } from "@/components/ui/fields";
import { Segmented } from "@/components/ui/segmented";
import { actionProblem, canFailClosed } from "@/lib/compose/actions";
import { POWERSHELL_HANDLER, replaceHandler } from "@/lib/compose/convert";
import { subjectOf } from "@/lib/compose/fields";
import { guardsLoop, type Language, type Rule } from "@/lib/compose/rule";
import type { EventName } from "@/lib/protocol/events";
import { ActionFields } from "./action-fields";
import { IfRow } from "./if-row";
import { Hint, Line, Row, Warning } from "./row";
import { ThenSelect } from "./then-select";
import type { HookForm } from "./use-hook-form";

const LANGUAGE_OPTIONS = [
  { value: "bash", label: "Bash" },
  { value: "python", label: "Python" },
  { value: "uv", label: "uv" },
  { value: "node", label: "Node" },
  { value: "powershell", label: "PowerShell" },
] as const;

function actionHint(rule: Rule, mainField: string): string | undefined {
  const { kind } = rule.action;
  if (guardsLoop(rule)) return "Claude is sent back once, and may stop the next time.";
  if (kind === "notify") return "The terminal rings its bell, and shows the message if it has notifications.";
  const hasFile = (kind === "run" || kind === "require") && mainField.endsWith("file_path");
  return hasFile ? 'In the command, `"$FILE"` is the file\'s path.' : undefined;
}

/** The If, Then and In of a composed hook. */
export function RuleRows({ form, rule, event }: { form: HookForm; rule: Rule; event: EventName }): ReactNode {
  const { ref, matcher } = form.entry;
  const subject = useMemo(() => subjectOf(event, matcher), [event, matcher]);
  const [asksPowerShell, setAsksPowerShell] = useState(false);
  const hint = actionHint(rule, subject.main);

  function chooseLanguage(language: Language | "powershell"): void {
    if (language === "powershell") setAsksPowerShell(true);
    else form.update({ rule: { ...rule, language } });
  }

  return (
    <>
      <IfRow form={form} rule={rule} subject={subject} />
      <Row word="Then">
        <Line>
          <ThenSelect form={form} />
          <ActionFields form={form} rule={rule} subject={subject} />
        </Line>
        <Warning text={actionProblem(rule.action)} />
        {hint && <Hint text={hint} />}
      </Row>
      <Row word="In">
        <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
          <Segmented label="Language" options={LANGUAGE_OPTIONS} value={rule.language} onChange={chooseLanguage} />
          {canFailClosed(event, rule.action.kind) && (
            <Checkbox
              className="text-xs text-muted"
              label="Fail closed: block if the script breaks"
              checked={rule.failClosed ?? false}
              onChange={(change) => form.update({ rule: { ...rule, failClosed: change.target.checked } })}
            />
          )}
        </div>
      </Row>
      {asksPowerShell && (
        <ConfirmDialog
          title="Write it in PowerShell?"
          description="A PowerShell command of your own replaces this rule and its script, edits included. Hookline exports it, but does not run it."
          confirmLabel="Use PowerShell"
          onClose={() => setAsksPowerShell(false)}
          onConfirm={() => form.apply((workspace) => replaceHandler(workspace, ref, POWERSHELL_HANDLER))}
        />
      )}
    </>
  );
}
