import { useState } from "react";
import { type Edit, usePlayground } from "@/components/store/playground";
import { toast } from "@/components/ui/toast";
import type { HookChanges } from "@/lib/workspace/compose/edit-hook";
import type { Subject } from "@/lib/workspace/compose/fields";
import { type Composed, composedOf } from "@/lib/workspace/compose/find-rule";
import type { Rule } from "@/lib/workspace/compose/rule";
import type { HookEntry } from "@/lib/claude/settings/entries";
import type { Workspace } from "@/lib/workspace/format";
import { InputError } from "@/lib/claude/input-error";
import type * as editingModule from "@/lib/workspace/compose/editing";
import { remembering } from "./moments-left";

/** The script writers and the settings editor. */
export type Editing = typeof editingModule;

type FormEdit = (workspace: Workspace, editing: Editing) => ReturnType<Edit>;

/** The selected hook, and the ways in which the form changes it. */
export interface HookForm {
  workspace: Workspace;
  entry: HookEntry;
  composed?: Composed;
  /** The composed script was edited by hand. */
  edited: boolean;
  editing: Editing;
  /** `field` names what is being typed in, so that a run of keys is one undo step. */
  update: (changes: HookChanges, field?: string) => void;
  apply: (edit: FormEdit, field?: string) => void;
  /** For an edit that overwrites or removes the script: asks first if it was edited by hand. */
  overwrite: (edit: FormEdit, field?: string) => void;
  /** The edit that waits for an answer. */
  pending?: FormEdit;
  dismiss: () => void;
}

/** What the rows of a composed hook work from. */
export interface RuleProps {
  form: HookForm;
  rule: Rule;
  subject: Subject;
}

export function useHookForm(workspace: Workspace, entry: HookEntry, editing: Editing): HookForm {
  const change = usePlayground((state) => state.change);
  const [waiting, setWaiting] = useState<{ edit: FormEdit }>();
  const composed = composedOf(workspace, entry);
  const edited = Boolean(composed && editing.isEditedByHand(workspace, composed));

  function apply(edit: FormEdit, field?: string): void {
    try {
      change((current) => edit(current, editing), field === undefined ? undefined : { group: `composer ${field}` });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      toast(error.message);
    }
  }

  function overwrite(edit: FormEdit, field?: string): void {
    if (edited) setWaiting({ edit });
    else apply(edit, field);
  }

  function update(changes: HookChanges, field?: string): void {
    const edit = remembering(entry, (current, { editHook }) => editHook(current, entry.ref, changes));
    (changes.rule ? overwrite : apply)(edit, field);
  }

  return {
    workspace,
    entry,
    composed,
    edited,
    editing,
    update,
    apply,
    overwrite,
    pending: waiting?.edit,
    dismiss: () => setWaiting(undefined),
  };
}
