import { listHooks, type HookEntry } from "@/lib/claude/settings/entries";
import { hookKey, type HookRef } from "@/lib/claude/settings/hook-ref";
import { canonicalJson } from "@/lib/claude/settings/json";
import { parseSettingsText } from "@/lib/claude/settings/text/document";
import { scriptsOf } from "@/lib/claude/settings/scripts";
import type { Workspace } from "@/lib/workspace/format";

/** What the user is looking at: a hook in the form, and a file in the editor. */
export interface Focus {
  selection: HookRef | null;
  /** The selected hook as it is written, by which it is found again when an edit moves it. */
  selectedHook: string | undefined;
  activeFile: string | null;
}

const identityOf = ({ ref, matcher, handler }: HookEntry): string =>
  canonicalJson([ref.file, ref.event, matcher ?? "", handler]);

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
  return {
    selection: ref,
    selectedHook: entry && identityOf(entry),
    activeFile: stays ? before.activeFile : (files[0] ?? null),
  };
}

export function initialFocus(workspace: Workspace): Focus {
  const hooks = listHooks(workspace);
  const entry = hooks.find(({ ref }) => ref.event === workspace.event.payload.hook_event_name) ?? hooks[0];
  return entry
    ? focusOn(workspace, entry.ref)
    : { selection: null, selectedHook: undefined, activeFile: Object.keys(workspace.files)[0] ?? null };
}

/** The selected hook after an edit: the same one wherever it now stands, or else what it was rewritten to. */
function followSelection(before: Focus & { workspace: Workspace }, hooks: HookEntry[]): HookEntry | undefined {
  const isAtSelection = ({ ref }: HookEntry): boolean =>
    before.selection !== null && hookKey(ref) === hookKey(before.selection);
  const same = hooks.filter((entry) => identityOf(entry) === before.selectedHook);
  const earlier = new Set(listHooks(before.workspace).map(identityOf));
  const rewritten = hooks.filter((entry) => !earlier.has(identityOf(entry)));
  return same.find(isAtSelection) ?? same.at(-1) ?? rewritten.find(isAtSelection) ?? rewritten[0];
}

/** After an edit, holds on to whatever is still there. */
export function keepFocus(before: Focus & { workspace: Workspace }, workspace: Workspace): Focus {
  const { selection, selectedHook, activeFile } = before;
  if (workspace.files === before.workspace.files) return { selection, selectedHook, activeFile };
  const isOpenFileThere = activeFile !== null && Object.hasOwn(workspace.files, activeFile);
  // Half-typed settings may hide the hook for a moment, and the selection waits for it to come back.
  const settings = selection && workspace.files[selection.file];
  if (isOpenFileThere && settings && parseSettingsText(selection.file, settings.text).problem)
    return { selection, selectedHook, activeFile };

  const followed = followSelection(before, listHooks(workspace));
  const entry = followed ?? findHook(workspace, selection);
  const focus = entry ? focusOn(workspace, entry.ref) : initialFocus(workspace);
  const keepsFile = isOpenFileThere && (followed || !focus.selection || activeFile === selection?.file);
  return keepsFile ? { ...focus, activeFile } : focus;
}
