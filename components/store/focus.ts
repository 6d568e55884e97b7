import { listHooks, type HookEntry } from "@/lib/claude/settings/entries";
import { hookKey, type HookRef } from "@/lib/claude/settings/hook-ref";
import { scriptsOf } from "@/lib/claude/settings/scripts";
import type { Workspace } from "@/lib/workspace/format";

/** What the user is looking at: a hook in the form, and a file in the editor. */
export interface Focus {
  selection: HookRef | null;
  activeFile: string | null;
}

export function findHook(workspace: Workspace, ref: HookRef | null): HookEntry | undefined {
  if (!ref) return undefined;
  const key = hookKey(ref);
  return listHooks(workspace).find((entry) => hookKey(entry.ref) === key);
}

/** A hook's scripts, then the file that registers it. */
export function filesOfHook(workspace: Workspace, entry: HookEntry): string[] {
  const scripts = scriptsOf(workspace, entry).filter(({ exists }) => exists);
  return [...scripts.map(({ path }) => path), entry.ref.file];
}

/** Selects a hook. An edit of the hook that was already selected leaves the open file alone. */
export function focusOn(workspace: Workspace, ref: HookRef, before?: Focus): Focus {
  const entry = findHook(workspace, ref);
  const files = entry ? filesOfHook(workspace, entry) : [ref.file];
  const stays =
    before?.selection && hookKey(before.selection) === hookKey(ref) && files.includes(before.activeFile ?? "");
  return { selection: ref, activeFile: stays ? before.activeFile : (files[0] ?? null) };
}

export function initialFocus(workspace: Workspace): Focus {
  const hooks = listHooks(workspace);
  const entry = hooks.find(({ ref }) => ref.event === workspace.event.payload.hook_event_name) ?? hooks[0];
  return entry
    ? focusOn(workspace, entry.ref)
    : { selection: null, activeFile: Object.keys(workspace.files)[0] ?? null };
}

/** After an edit, holds on to whatever is still there. */
export function keepFocus(before: Focus & { workspace: Workspace }, workspace: Workspace): Focus {
  const { selection, activeFile } = before;
  if (workspace.files === before.workspace.files) return { selection, activeFile };
  if (activeFile === null || !Object.hasOwn(workspace.files, activeFile)) {
    return selection && findHook(workspace, selection) ? focusOn(workspace, selection) : initialFocus(workspace);
  }
  // Half-typed settings hold no hooks for a moment, and the selection waits for them to come back.
  return { selection: selection ?? initialFocus(workspace).selection, activeFile };
}
