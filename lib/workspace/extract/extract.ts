import type { HookEntry } from "@/lib/claude/settings/entries";
import { freePath, launching, scriptFolderFor } from "../compose/script-path";
import { updateHook } from "../edit-hooks";
import type { Workspace } from "../format";
import { commandLineOf } from "./command-line";
import { inlineScript } from "./inline-script";
import { nameOf } from "./name";

/** Moves a hook's command, or the `line` that is to replace it, to a new script that the hook then starts. */
export function extractScript(
  workspace: Workspace,
  { ref, handler }: HookEntry,
  line = commandLineOf(handler),
): { workspace: Workspace; path: string } {
  const script = inlineScript(workspace, line);
  const folder = scriptFolderFor(workspace, ref.file);
  const path = freePath(workspace, `${folder.path}${nameOf(script, ref.event)}.${script.extension}`);
  const files = { ...workspace.files, [path]: { text: `${script.shebang}\n${script.body}\n`, executable: true } };
  const starting = launching(folder, path, Array.isArray(handler.args) ? { ...handler, args: [] } : handler);
  return { workspace: updateHook({ ...workspace, files }, ref, { handler: starting }).workspace, path };
}
