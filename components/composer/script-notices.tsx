import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { actionsFor } from "@/lib/workspace/compose/actions";
import type { Composed } from "@/lib/workspace/compose/find-rule";
import { isEventName } from "@/lib/claude/protocol/events";
import { baseName } from "@/lib/machine/paths";
import { Hint } from "./row";
import type { HookForm } from "./use-hook-form";

interface ComposedProps {
  form: HookForm;
  composed: Composed;
}

type Question = Record<"title" | "description" | "confirmLabel" | "cancelLabel", string>;

const askToOverwrite = (name: string): Question => ({
  title: "Overwrite your edits?",
  description: `You edited ${name} by hand. This change replaces the script, and your edits with it. Undo brings them back.`,
  confirmLabel: "Overwrite",
  cancelLabel: "Keep my edits",
});

const askToUpdate = (name: string): Question => ({
  title: "Use the new script?",
  description: `This writes ${name} again from its rule, in place of the earlier script and any edits to it. Undo brings it back.`,
  confirmLabel: "Use the new script",
  cancelLabel: "Keep the earlier one",
});

/** Says so when the script is not what the form shows, and asks before the form writes over it. */
export function ScriptNotice({ form, composed: { path, rule } }: ComposedProps): ReactNode {
  const { event } = form.entry.ref;
  const { edited, pending, dismiss } = form;
  const name = baseName(path);
  const isEarlier = form.editing.isFromEarlierComposer(form.workspace, { path, rule });
  if (!edited && rule.event === event) return null;
  return (
    <>
      <Notice
        tone="info"
        className="text-xs"
        actions={
          <>
            <Button size="sm" onClick={() => form.apply((workspace, { detachRule }) => detachRule(workspace, path))}>
              Drop the rule
            </Button>
            {isEventName(event) && actionsFor(event).length > 0 && (
              <Button size="sm" onClick={() => form.update({ rule })}>
                {isEarlier ? "Use the new script" : "Write it again"}
              </Button>
            )}
          </>
        }
      >
        {isEarlier
          ? `${name} is from an earlier Hookline, and works as it did. The new script is easier to review, and sees through more spellings.`
          : edited
            ? `${name} was edited by hand, so it may differ from this rule.`
            : `${name} was written for ${rule.event}.`}
      </Notice>
      {pending && (
        <ConfirmDialog
          {...(isEarlier ? askToUpdate(name) : askToOverwrite(name))}
          onClose={dismiss}
          onConfirm={() => {
            dismiss();
            form.apply(pending);
          }}
        />
      )}
    </>
  );
}

/** Says why a rule has fewer than its two tests, and how to add one. */
export function TestGap({ form: { entry, workspace, editing }, composed: { path, rule } }: ComposedProps): ReactNode {
  const hasBoth = workspace.tests.filter(({ fromRule }) => fromRule === path).length === 2;
  const gap = hasBoth ? undefined : editing.ruleTests(path, rule, entry, workspace.environment).gap;
  return (
    gap && <Hint text={`${gap} For a test of your own, set a payload under “Try it” and choose “Save as test”.`} />
  );
}
