import { findHook } from "@/components/store/focus";
import { usePlayground } from "@/components/store/playground";
import type { HookEntry } from "@/lib/claude/settings/entries";
import type { Moment } from "@/lib/workspace/compose/moments";
import type { HookEdit } from "@/lib/workspace/edit-hooks";
import type { Workspace } from "@/lib/workspace/format";
import type * as editingModule from "@/lib/workspace/compose/editing";

type Editing = typeof editingModule;

/** Not saved with the workspace, where text that the form no longer shows would travel in links. */
const momentsLeft = new Map<string, Moment[]>();

function keyOf(workspace: Workspace, entry: HookEntry, { momentOf }: Editing): string {
  const runs = momentOf(workspace, entry).script?.name ?? entry.handler;
  return JSON.stringify([usePlayground.getState().workspaceId, entry.ref.file, entry.ref.event, runs]);
}

/** Edits a hook, and remembers how it stood if it moves, so that moving it back loses nothing. */
export function remembering(
  entry: HookEntry,
  change: (workspace: Workspace, editing: Editing, left: Moment[]) => HookEdit,
): (workspace: Workspace, editing: Editing) => HookEdit {
  return (workspace, editing) => {
    const left = momentsLeft.get(keyOf(workspace, entry, editing)) ?? [];
    const edit = change(workspace, editing, left);
    const after = findHook(edit.workspace, edit.ref);
    if (!after) return edit;
    const moves = after.ref.event !== entry.ref.event || after.matcher !== entry.matcher;
    const moments = moves ? [...left, editing.momentOf(workspace, entry)] : left;
    if (moments.length > 0) momentsLeft.set(keyOf(edit.workspace, after, editing), moments);
    return edit;
  };
}
