import type { FileChange, FileSystem } from "@/lib/machine/types";
import { baseName, joinPath, parentFolder } from "@/lib/machine/paths";

/** Gives the errno name in place of throwing, since a user's path can be wrong in many ways. */
function attempt<Value>(action: () => Value): { value?: Value; errno?: string } {
  try {
    return { value: action() };
  } catch (error) {
    if (error instanceof Error && "code" in error) return { errno: String(error.code) };
    throw error;
  }
}

export function kindAt(fs: FileSystem, path: string): string | undefined {
  return attempt(() => fs.stat(path)).value?.kind;
}

export function sizeAt(fs: FileSystem, path: string): number {
  return attempt(() => fs.stat(path)).value?.size ?? 0;
}

export function textAt(fs: FileSystem, path: string): string | undefined {
  return kindAt(fs, path) === "file" ? attempt(() => fs.readText(path)).value : undefined;
}

/** Follows the links in a path whose last part need not exist. */
export function realPathAt(fs: FileSystem, path: string): string {
  const real = (each: string): string | undefined => attempt(() => fs.realPath(each)).value;
  if (!path.startsWith("/")) return path;
  return real(path) ?? joinPath(real(parentFolder(path)) ?? parentFolder(path), baseName(path));
}

export function makeFolder(fs: FileSystem, path: string): boolean {
  return path.startsWith("/") && !attempt(() => fs.makeDirectory(path, { recursive: true })).errno;
}

/** Makes missing folders. Returns the errno name when it fails. */
export function putFile(fs: FileSystem, path: string, text: string, append = false): string | undefined {
  if (!makeFolder(fs, parentFolder(path))) return "EACCES";
  return attempt(() => fs.write(path, text, { append })).errno;
}

export function changeFile(fs: FileSystem, path: string, after: string): FileChange | undefined {
  const before = textAt(fs, path);
  return putFile(fs, path, after) ? undefined : { path, before, after };
}
