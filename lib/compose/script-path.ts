import { hookSources } from "@/lib/settings/sources";
import type { Workspace } from "@/lib/workspace/format";
import { baseName, MANAGED_SETTINGS } from "@/lib/workspace/paths";

/** Where a settings file's scripts are kept: as a workspace path, and as a command spells it from any folder. */
interface ScriptFolder {
  path: string;
  spelled: string;
}

export function scriptFolderFor(workspace: Workspace, file: string): ScriptFolder {
  const pluginRoot = hookSources(workspace).find((source) => source.file === file)?.pluginRoot;
  if (pluginRoot !== undefined) {
    return { path: `${pluginRoot}/hooks`.replace(/^\.?\/(?=hooks$)/, ""), spelled: '"${CLAUDE_PLUGIN_ROOT}"/hooks' };
  }
  if (file === MANAGED_SETTINGS) return { path: "/etc/claude-code/hooks", spelled: "/etc/claude-code/hooks" };
  if (file.startsWith("~/")) return { path: "~/.claude/hooks", spelled: '"$HOME"/.claude/hooks' };
  return { path: ".claude/hooks", spelled: '"$CLAUDE_PROJECT_DIR"/.claude/hooks' };
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf("/"), 0));
}

/** A script's file name without its extension. */
export function scriptName(path: string): string {
  return baseName(path).replace(/\.\w+$/, "");
}

/** A name that needs no quoting in a command. */
export function safeName(name: string): string {
  return name.replace(/[^\w-]+/g, "-").replace(/^-+|-+$/g, "") || "hook";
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
export function withScript(handler: Record<string, unknown>, from: string, to: string): Record<string, unknown> {
  const rename = (word: unknown): unknown => {
    const at = typeof word === "string" ? word.lastIndexOf(baseName(from)) : -1;
    if (typeof word !== "string" || at === -1) return word;
    return word.slice(0, at) + baseName(to) + word.slice(at + baseName(from).length);
  };
  const { command, args } = handler;
  return { ...handler, command: rename(command), ...(Array.isArray(args) && { args: args.map(rename) }) };
}
