import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { onDemand } from "@/components/ui/on-demand";
import { traitsOf } from "@/lib/claude/protocol/events";
import { actionProblem } from "@/lib/workspace/compose/actions";
import { guardsLoop } from "@/lib/workspace/compose/rule";
import { ActionFields } from "./action-fields";
import { ExtractButton } from "./extract-button";
import { HandlerControl } from "./handler-control";
import { Hint, Line, Row, Warning } from "./row";
import { ThenSelect } from "./then-select";
import type { HookForm, RuleProps } from "./use-hook-form";

const UrlControl = onDemand(async () => (await import("./recipe-fields")).UrlControl);

function actionHint({ rule, subject }: RuleProps): string | undefined {
  const { kind } = rule.action;
  if (guardsLoop(rule)) return "Claude is sent back once, and may stop the next time.";
  if (kind === "notify") return "The terminal rings its bell, and shows the message if it has notifications.";
  if (!subject.main.endsWith("file_path")) return undefined;
  if (kind === "block" && traitsOf(rule.event).gatesCall)
    return "A shell command can still reach the file. The recipe “Protect files and folders” watches those too.";
  return kind === "run" || kind === "require" ? 'In the command, `"$FILE"` is the file\'s path.' : undefined;
}

function RequiredFields({ form }: { form: HookForm }): ReactNode {
  const { type, shell } = form.entry.handler;
  const isPowerShell = shell === "powershell";
  return (
    <>
      {form.editing
        .handlerFields(type)
        .filter(({ required }) => required)
        .map((field) =>
          field.key === "url" ? (
            <UrlControl key={field.key} form={form} field={field} />
          ) : (
            <HandlerControl key={field.key} form={form} field={isPowerShell ? { ...field, hint: undefined } : field} />
          ),
        )}
      {isPowerShell && (
        <Notice tone="info">
          Write this command in PowerShell. It is exported as it is, but Hookline does not run it.
        </Notice>
      )}
    </>
  );
}

/** A rule's action or, for a hook with no rule, its type and the fields that it cannot do without. */
export function ThenRow({ form, ruleProps }: { form: HookForm; ruleProps?: RuleProps }): ReactNode {
  const hint = ruleProps && actionHint(ruleProps);
  const { type, shell } = form.entry.handler;
  // "Run my own command" is label enough for the command beside it.
  const isOneLine = !ruleProps && type === "command" && shell !== "powershell";
  return (
    <Row word="Then">
      <Line>
        <ThenSelect form={form} />
        {ruleProps && <ActionFields {...ruleProps} />}
        {isOneLine && (
          <div className="w-0 grow basis-64 [&_label>span]:sr-only [&_label+p]:sr-only">
            <RequiredFields form={form} />
          </div>
        )}
        {isOneLine && <ExtractButton form={form} />}
      </Line>
      {ruleProps ? (
        <Warning text={actionProblem(ruleProps.rule.action)} />
      ) : (
        !isOneLine && <RequiredFields form={form} />
      )}
      {hint && <Hint text={hint} />}
    </Row>
  );
}
