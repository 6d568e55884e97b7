import { own, textOf } from "@/lib/claude/protocol/json";
import { commandWords } from "@/lib/claude/settings/command-words";
import { hasScriptExtension } from "@/lib/claude/settings/scripts";
import { hookSources } from "@/lib/claude/settings/sources";
import type { Workspace } from "@/lib/workspace/format";
import { baseName, folderOf, hasDrives, normalisePath } from "@/lib/machine/paths";
import { asShellWord } from "@/lib/workspace/rewrite-words";
import { MANAGED_SETTINGS } from "@/lib/claude/settings/places";

const MANAGED_HOOKS = "/etc/claude-code/hooks";

type Handler = Record<string, unknown>;

/** Where a settings file's scripts are kept, and how a command names that place from any working folder. */
interface ScriptFolder {
  /** With its closing slash. */
  path: string;
  inShell: string;
  /** With `args` there is no shell, only Claude Code's placeholders, and none of those is the home folder. */
  withArgs?: string;
  /** By extension, the program to name where a `#!` line cannot be relied on. */
  interpreters?: Record<string, string>;
}

const WINDOWS_INTERPRETERS = { mjs: "node", py: "python" };

export function scriptFolderFor(workspace: Workspace, file: string): ScriptFolder {
  const folder = folderFor(workspace, file);
  return hasDrives(workspace.environment) ? { ...folder, interpreters: WINDOWS_INTERPRETERS } : folder;
}

function folderFor(workspace: Workspace, file: string): ScriptFolder {
  const pluginRoot = hookSources(workspace).find((source) => source.file === file)?.pluginRoot;
  if (pluginRoot !== undefined) {
    const path = `${normalisePath(`${pluginRoot || "."}/hooks`)}/`;
    return { path, inShell: '"${CLAUDE_PLUGIN_ROOT}"/hooks', withArgs: "${CLAUDE_PLUGIN_ROOT}/hooks" };
  }
  if (file.startsWith(folderOf(MANAGED_SETTINGS)))
    return { path: `${MANAGED_HOOKS}/`, inShell: MANAGED_HOOKS, withArgs: MANAGED_HOOKS };
  if (file.startsWith("~/")) return { path: "~/.claude/hooks/", inShell: '"$HOME"/.claude/hooks' };
  return {
    path: ".claude/hooks/",
    inShell: '"$CLAUDE_PROJECT_DIR"/.claude/hooks',
    withArgs: "${CLAUDE_PROJECT_DIR}/.claude/hooks",
  };
}

/** A handler that starts a script in this folder, by its shebang where that works. */
export function launching(folder: ScriptFolder, path: string, handler: Handler = { type: "command" }): Handler {
  const { interpreters = {}, inShell, withArgs } = folder;
  const name = baseName(path);
  const interpreter = own(interpreters, name.slice(name.lastIndexOf(".") + 1));
  const { args: given, ...inShellForm } = handler;
  const args = Array.isArray(given) ? given.filter((word) => !hasScriptExtension(textOf(word))) : undefined;
  const losesInterpreter = !interpreter && Object.values(interpreters).includes(textOf(handler.command));
  if (args && withArgs && !losesInterpreter) {
    const script = `${withArgs}/${name}`;
    return { ...handler, command: interpreter ?? script, args: interpreter ? [script, ...args] : args };
  }
  const words = [`${inShell}/${name}`, ...(args ?? []).map(textOf).map(asShellWord)];
  return { ...inShellForm, command: (interpreter ? [interpreter, ...words] : words).join(" ") };
}

/** Respells a command of one word when `args` comes or goes, since quotes are for a shell alone. */
export function inItsForm(handler: Handler, before: Handler): Handler {
  const command = textOf(handler.command);
  if (Array.isArray(handler.args) === Array.isArray(before.args) || command !== before.command) return handler;
  if (!handler.args) return { ...handler, command: asShellWord(command) };
  const [only, ...others] = commandWords(command);
  return only?.exact && others.length === 0 ? { ...handler, command: only.value } : handler;
}

/** A name that needs no quoting in a command. The language decides the extension, so a typed one goes. */
export function safeName(typed: string): string {
  const name = typed.trim().normalize();
  const stem = hasScriptExtension(name) ? name.slice(0, name.lastIndexOf(".")) : name;
  return stem.replace(/[^\p{L}\w.-]+/gu, "-").replace(/^[.-]+|[.-]+$/g, "") || "hook";
}

/** `path` if no file has it or it is `own`, or else the first of name-2, name-3… that is free. */
export function freePath({ files }: Workspace, path: string, own?: string): string {
  let candidate = path;
  for (let count = 2; candidate !== own && Object.hasOwn(files, candidate); count++) {
    candidate = path.replace(/(-\d+)?(\.\w+)?$/, `-${count}$2`);
  }
  return candidate;
}

/** A handler that names another script in the same folder. */
export function withScript(handler: Handler, from: string, to: string): Handler {
  const rename = (word: unknown): unknown => {
    const at = typeof word === "string" ? word.lastIndexOf(baseName(from)) : -1;
    if (typeof word !== "string" || at === -1) return word;
    return word.slice(0, at) + baseName(to) + word.slice(at + baseName(from).length);
  };
  const { command, args } = handler;
  return { ...handler, command: rename(command), ...(Array.isArray(args) && { args: args.map(rename) }) };
}
