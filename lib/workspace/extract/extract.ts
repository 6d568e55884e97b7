import type { HookEntry } from "@/lib/claude/settings/entries";
import { parseShell } from "@/lib/shell/parse";
import { everyCommand } from "@/lib/shell/read";
import { scriptsOf } from "@/lib/claude/settings/scripts";
import { freePath, launching, scriptFolderFor } from "../compose/script-path";
import { updateHook } from "../edit-hooks";
import type { Workspace } from "../format";
import { commandLineOf, inlineScript } from "./inline-script";
import { nameOf } from "./name";

/** Whether a hook holds code of its own, as against starting one script. */
export function canExtract(workspace: Workspace, entry: HookEntry): boolean {
  const { type, shell } = entry.handler;
  const line = commandLineOf(entry.handler);
  // Claude Code fills in a plugin's options only in the settings.
  if (type !== "command" || shell === "powershell" || line.includes("${user_config.")) return false;
  const { length } = everyCommand(parseShell(line).statements);
  return length > 1 || (line.trim() !== "" && scriptsOf(workspace, entry).length === 0);
}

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
