import { useState } from "react";
import { type Edit, usePlayground } from "@/components/playground/store";
import { toast } from "@/components/ui/toast";
import { type Composed, composedOf } from "@/lib/compose/composed";
import { editHook, type HookChanges } from "@/lib/compose/edit-hook";
import type { Subject } from "@/lib/compose/fields";
import type { Rule } from "@/lib/compose/rule";
import type { HookEntry } from "@/lib/settings/entries";
import type { Workspace } from "@/lib/workspace/format";
import { InputError } from "@/lib/workspace/input-error";

/** The selected hook, and the ways in which the form changes it. */
export interface HookForm {
  workspace: Workspace;
  entry: HookEntry;
  composed?: Composed;
  /** `field` names what is being typed in, so that a run of keys is one undo step. */
  update: (changes: HookChanges, field?: string) => void;
  apply: (edit: Edit, field?: string) => void;
  /** For an edit that overwrites or removes the script: asks first if it was edited by hand. */
  overwrite: (edit: Edit, field?: string) => void;
  /** The edit that waits for an answer. */
  pending?: Edit;
  dismiss: () => void;
}

/** What the rows of a composed hook work from. */
export interface RuleProps {
  form: HookForm;
  rule: Rule;
  subject: Subject;
}

export function useHookForm(workspace: Workspace, entry: HookEntry): HookForm {
  const change = usePlayground((state) => state.change);
  const [waiting, setWaiting] = useState<{ edit: Edit }>();
  const composed = composedOf(workspace, entry);

  function apply(edit: Edit, field?: string): void {
    try {
      change(edit, field === undefined ? undefined : { group: `composer ${field}` });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      toast(error.message);
    }
  }

  function overwrite(edit: Edit, field?: string): void {
    if (composed?.edited) setWaiting({ edit });
    else apply(edit, field);
  }

  function update(changes: HookChanges, field?: string): void {
    (changes.rule ? overwrite : apply)((current) => editHook(current, entry.ref, changes), field);
  }

  return {
    workspace,
    entry,
    composed,
    update,
    apply,
    overwrite,
    pending: waiting?.edit,
    dismiss: () => setWaiting(undefined),
  };
}
