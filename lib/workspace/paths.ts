import { escapeRegExp } from "@/lib/shell/escape-regexp";
import { baseName, HOME_FOLDER as HOME, normalisePath } from "@/lib/machine/paths";
import { INPUT_LIMITS } from "@/lib/claude/input-limits";

export { baseName, HOME, normalisePath };

export const PROJECT_SETTINGS = ".claude/settings.json";
export const LOCAL_SETTINGS = ".claude/settings.local.json";
export const USER_SETTINGS = "~/.claude/settings.json";
export const MANAGED_SETTINGS = "/etc/claude-code/managed-settings.json";

/** Where a workspace path lies on the machine. */
export function machinePath(path: string, projectDir: string): string {
  if (path.startsWith("/")) return path;
  if (path === "~" || path.startsWith("~/")) return HOME + path.slice(1);
  return path === "" || path === "." ? projectDir : `${projectDir}/${path}`;
}

/** The workspace's name for an absolute path on the machine. */
export function workspacePath(path: string, projectDir: string): string {
  if (path.startsWith(`${projectDir}/`)) return path.slice(projectDir.length + 1);
  return path.startsWith(`${HOME}/`) ? `~${path.slice(HOME.length)}` : path;
}

/** A file's name without its extension. */
export function stemOf(path: string): string {
  return baseName(path).replace(/\.\w+$/, "");
}

/** The folder that holds a path, with its closing slash; empty at the top of the project. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/**
 * Whether a path can be a workspace file's: no climbing out (on Windows a backslash could), no control characters, and no
 * name that every object has.
 */
export function isWorkspacePath(path: string): boolean {
  if (path.length > INPUT_LIMITS.pathCharacters) return false;
  const isPlain = path === normalisePath(path) && !/^(\.\.(\/|$)|[~/]?$)|[\\\p{Cc}]/u.test(path);
  return isPlain && !(path in Object.prototype);
}

/** Finds a file name or path in other text, where it is not part of a longer name. */
export function mentionOf(path: string): RegExp {
  return new RegExp(`(?<![\\p{L}\\d_.-])${escapeRegExp(path)}(?![\\p{L}\\d_-]|\\.\\w)`, "gu");
}

/** A name that is safe as one part of a path. */
export function slugOf(name: string): string {
  return (
    name
      .toLowerCase()
      .match(/[\p{L}\d_]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "hooks"
  );
}
