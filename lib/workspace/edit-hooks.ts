// Each edit throws an InputError, with line and column, if the file is too broken to be changed safely.
import type { Workspace } from "./format";
import { InputError } from "@/lib/claude/input-error";
import type { HookRef } from "@/lib/claude/settings/hook-ref";
import { SettingsDocument } from "@/lib/claude/settings/text/document";
import {
  dropHook,
  insertHook,
  readHook,
  rewriteHook,
  shiftHook,
  type Hook,
} from "@/lib/claude/settings/text/hook-edits";

export interface HookEdit {
  workspace: Workspace;
  ref: HookRef;
}

function open(workspace: Workspace, file: string): SettingsDocument {
  return new SettingsDocument(file, workspace.files[file]?.text ?? "");
}

function save(workspace: Workspace, { file, text }: SettingsDocument): Workspace {
  if (workspace.files[file]?.text === text) return workspace;
  return { ...workspace, files: { ...workspace.files, [file]: { ...workspace.files[file], text } } };
}

function edit(workspace: Workspace, file: string, change: (document: SettingsDocument) => HookRef): HookEdit {
  const document = open(workspace, file);
  const ref = change(document);
  return { workspace: save(workspace, document), ref };
}

export function addHook(workspace: Workspace, { file, ...hook }: Hook & { file: string }): HookEdit {
  return edit(workspace, file, (document) => insertHook(document, hook));
}

/** `handler` replaces the whole handler. `matcher: undefined` removes the matcher; leave the key out to keep it. */
export function updateHook(workspace: Workspace, ref: HookRef, changes: Partial<Hook> & { file?: string }): HookEdit {
  const document = open(workspace, ref.file);
  const current = readHook(document, ref);
  const { file = ref.file, event = current.event, handler = current.handler } = changes;
  const hook = { event, handler, matcher: "matcher" in changes ? changes.matcher : current.matcher };
  if (file !== ref.file) return addHook(removeHook(workspace, ref), { file, ...hook });
  const newRef = rewriteHook(document, ref, hook);
  return { workspace: save(workspace, document), ref: newRef };
}

export function removeHook(workspace: Workspace, ref: HookRef): Workspace {
  const document = open(workspace, ref.file);
  readHook(document, ref);
  dropHook(document, ref);
  return save(workspace, document);
}

export function reorderHook(workspace: Workspace, ref: HookRef, step: -1 | 1): HookEdit {
  return edit(workspace, ref.file, (document) => shiftHook(document, ref, step));
}

export function parkHook(workspace: Workspace, ref: HookRef): Workspace {
  const parked = { file: ref.file, ...readHook(open(workspace, ref.file), ref) };
  return { ...removeHook(workspace, ref), parkedHooks: [...workspace.parkedHooks, parked] };
}

export function unparkHook(workspace: Workspace, parkedIndex: number): HookEdit {
  const parked = workspace.parkedHooks[parkedIndex];
  if (!parked) throw new InputError("That hook is no longer switched off.");
  return addHook({ ...workspace, parkedHooks: workspace.parkedHooks.toSpliced(parkedIndex, 1) }, parked);
}
