import { textOf } from "@/lib/claude/protocol/json";
import type { HookEntry } from "@/lib/claude/settings/entries";
import { scriptsOf } from "@/lib/claude/settings/scripts";
import { parseShell } from "@/lib/shell/parse";
import { shellQuote } from "@/lib/shell/quote";
import { everyCommand } from "@/lib/shell/read";
import type { Workspace } from "../format";
import { asShellWord } from "../rewrite-words";

/** The line that a shell would need to start the same thing. */
export function commandLineOf({ command, args }: HookEntry["handler"]): string {
  if (!Array.isArray(args)) return textOf(command);
  const quoted = (word: string): string => (word.includes("${CLAUDE_") ? asShellWord(word) : shellQuote(word));
  return [command, ...args].map(textOf).map(quoted).join(" ");
}

/** Whether a hook holds code of its own, as against starting one script. */
export function canExtract(workspace: Workspace, entry: HookEntry): boolean {
  const { type, shell } = entry.handler;
  const line = commandLineOf(entry.handler);
  // Claude Code fills in a plugin's options only in the settings.
  if (type !== "command" || shell === "powershell" || line.includes("${user_config.")) return false;
  const { length } = everyCommand(parseShell(line).statements);
  return length > 1 || (line.trim() !== "" && scriptsOf(workspace, entry).length === 0);
}
