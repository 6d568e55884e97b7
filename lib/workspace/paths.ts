import { escapeRegExp } from "@/lib/shell/escape-regexp";
import { normalisePath } from "@/lib/machine/paths";
import { INPUT_LIMITS } from "@/lib/claude/input-limits";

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

export const mentions = (text: string, name: string): boolean => text.includes(name) && mentionOf(name).test(text);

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
